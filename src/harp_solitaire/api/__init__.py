"""Everything that the page or a program can ask of a host, written once for both hosts.

`table.py` lists the operations, and `operations/` has a function for each. The server makes its
routes from that table, and the static site's worker dispatches by it.
"""
