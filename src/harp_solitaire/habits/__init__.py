"""The habits that the strategy page teaches, as rules. Nothing here asks the coach."""
