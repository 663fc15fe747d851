"""Records what Paddle's predictor gives for whole models: python tests/compat/record_models.py DIR

DIR holds the models, which belong to others and are not part of this project.
"""

import sys
from pathlib import Path

import numpy as np
from paddle import inference

MODELS = {
    "mtcnn_pnet_v1x": ((), "image", (3, 3, 12, 12)),
    "mtcnn_pnet_v20": (("PNet.pdmodel", "PNet.pdiparams"), "x", (1, 3, 21, 26)),
}

for name, (files, feed, shape) in MODELS.items():
    source = Path(sys.argv[1], name)
    config = inference.Config(*[str(source / file) for file in files] or [str(source)])
    config.switch_ir_optim(False)
    predictor = inference.create_predictor(config)
    image = np.random.default_rng(1).uniform(-0.3, 0.3, shape).astype("float32")
    predictor.get_input_handle(feed).copy_from_cpu(image)
    predictor.run()
    folder = Path(__file__).parent / "models" / name
    folder.mkdir(parents=True, exist_ok=True)
    np.save(folder / f"{feed}.npy", image)
    for i, output in enumerate(predictor.get_output_names()):
        np.save(folder / f"expected_{i}.npy", predictor.get_output_handle(output).copy_to_cpu())
