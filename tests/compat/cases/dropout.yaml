format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "dropout 0"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "downgrade_in_infer", dropout_prob: 0.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [19.75, -7.25, -12.5, 12.0, -3.0, -4.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [19.75, -7.25, -12.5, 12.0, -3.0, -4.0]}
    tolerance: 1e-06
  - name: "dropout 1"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "downgrade_in_infer", dropout_prob: 0.3, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [22.25, 23.0, -6.5, 21.75, 18.25, -7.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [15.575, 16.1, -4.5499997, 15.224999, 12.775, -4.9]}
    tolerance: 1e-06
  - name: "dropout 2"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "downgrade_in_infer", dropout_prob: 1.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [17.75, -22.75, 14.5, 10.5, -18.5, 6.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [0.0, -0.0, 0.0, 0.0, -0.0, 0.0]}
    tolerance: 1e-06
  - name: "dropout 3"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "downgrade_in_infer", dropout_prob: 0.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-16.0, 3.75, 24.5, -22.75, 19.5, 19.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-16.0, 3.75, 24.5, -22.75, 19.5, 19.5]}
    tolerance: 1e-06
  - name: "dropout 4"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "downgrade_in_infer", dropout_prob: 0.3, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-11.0, -22.5, -17.75, 14.25, 13.25, -24.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-7.6999998688697815, -15.749999731779099, -12.424999788403511, 9.974999830126762, 9.274999842047691, -17.14999970793724]}
    tolerance: 1e-06
  - name: "dropout 5"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "downgrade_in_infer", dropout_prob: 1.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-22.25, 7.75, -10.25, -15.5, -14.75, -12.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-0.0, 0.0, -0.0, -0.0, -0.0, -0.0]}
    tolerance: 1e-06
  - name: "dropout 6"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "upscale_in_train", dropout_prob: 0.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [14.0, 22.5, -15.75, 2.5, -12.5, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [14.0, 22.5, -15.75, 2.5, -12.5, -1.5]}
    tolerance: 1e-06
  - name: "dropout 7"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "upscale_in_train", dropout_prob: 0.3, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [5.0, -17.5, 7.25, 24.25, -21.5, -16.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [5.0, -17.5, 7.25, 24.25, -21.5, -16.75]}
    tolerance: 1e-06
  - name: "dropout 8"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "upscale_in_train", dropout_prob: 1.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-16.25, 14.25, 14.0, 2.5, 0.75, -2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-16.25, 14.25, 14.0, 2.5, 0.75, -2.0]}
    tolerance: 1e-06
  - name: "dropout 9"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "upscale_in_train", dropout_prob: 0.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-1.5, 8.25, 7.75, -4.5, -5.75, -14.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-1.5, 8.25, 7.75, -4.5, -5.75, -14.5]}
    tolerance: 1e-06
  - name: "dropout 10"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "upscale_in_train", dropout_prob: 0.3, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-21.25, -10.25, 21.75, 6.75, 3.25, -11.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-21.25, -10.25, 21.75, 6.75, 3.25, -11.75]}
    tolerance: 1e-06
  - name: "dropout 11"
    op: dropout
    attrs: {is_test: true, dropout_implementation: "upscale_in_train", dropout_prob: 1.0, fix_seed: false, seed: 0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [18.25, 22.25, 23.5, 20.75, 19.5, -15.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [18.25, 22.25, 23.5, 20.75, 19.5, -15.75]}
    tolerance: 1e-06
  - name: "dropout 12"
    op: dropout
    attrs: {is_test: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-19.5, 9.25, -19.0, -15.25, 24.25, 13.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-9.75, 4.625, -9.5, -7.625, 12.125, 6.875]}
  - name: "dropout 13"
    op: dropout
    attrs: {is_test: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-19.5, 9.25, -19.0, -15.25, 24.25, 13.75]}
      Seed:
        - {dtype: int32, shape: [1], values: [7]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-9.75, 4.625, -9.5, -7.625, 12.125, 6.875]}
