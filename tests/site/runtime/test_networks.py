from harp_solitaire.coach.checkpoints import FOLDER
from harp_solitaire.kernel.buffers import read_weights
from harp_solitaire.site.runtime.networks import delta_encoded
from harp_solitaire.site.runtime.stand_ins import buffers


def test_a_browser_reads_every_weight_as_it_was_trained(tmp_path):
    networks = sorted(FOLDER.glob("*.npz"))
    for file in networks:
        (tmp_path / file.name).with_suffix(".delta").write_bytes(delta_encoded(file))
    for file in networks:
        assert buffers.read_weights(tmp_path / file.name).tobytes() == read_weights(file).tobytes()
    assert len(networks) > 1
