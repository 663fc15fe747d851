format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "relu 0"
    op: relu
    attrs: {is_test: false}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-7.5, -2.25, -6.0, 0.0, -2.75, -3.5, -1.25, 2.75, -1.0, 6.5, 5.25, -3.75, 2.25, 4.0, 1.75, 6.25, 5.25, 6.5, 3.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.75, 0.0, 6.5, 5.25, 0.0, 2.25, 4.0, 1.75, 6.25, 5.25, 6.5, 3.5]}
    tolerance: 1e-05
  - name: "relu 1"
    op: relu
    attrs: {is_test: false}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-3.25, -7.5, -5.5, 6.25, 5.0, -2.75, -2.75, -5.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [0.0, 0.0, 0.0, 6.25, 5.0, 0.0, 0.0, 0.0]}
    tolerance: 1e-05
  - name: "relu 2"
    op: relu
    attrs: {is_test: false}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.0]}
    tolerance: 1e-05
  - name: "relu 3"
    op: relu
    attrs: {is_test: false}
    inputs:
      X:
        - {dtype: float32, shape: [8], values: [inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [8], values: [inf, 0.0, 0.0, 1e-20, 80.0, 0.0, 100.0, 0.0]}
  - name: "relu6 4"
    op: relu6
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [6.25, -6.0, -3.75, -5.25, -1.5, -0.25, -1.5, 3.25, 6.0, -5.25, -4.25, 7.25, -2.0, 1.75, -3.5, 0.75, -0.5, 5.0, -7.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [6.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.25, 6.0, 0.0, 0.0, 6.0, 0.0, 1.75, 0.0, 0.75, 0.0, 5.0, 0.0]}
    tolerance: 1e-05
  - name: "relu6 5"
    op: relu6
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-7.0, -6.5, 5.25, -0.75, 2.5, 6.5, -3.0, 0.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [0.0, 0.0, 5.25, 0.0, 2.5, 6.0, 0.0, 0.0]}
    tolerance: 1e-05
  - name: "relu6 6"
    op: relu6
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.5]}
    tolerance: 1e-05
  - name: "relu6 7"
    op: relu6
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, 6.0, 0.0, 0.0, 1e-20, 6.0, 0.0, 6.0, 0.0]}
  - name: "relu6 8"
    op: relu6
    attrs: {threshold: 6.0}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-4.75, -7.5, 2.0, -7.0, -0.75, 0.25, -2.25, -3.0, 1.25, 3.0, 5.0, 3.75, 4.5, -3.5, 4.5, 6.5, -5.25, -6.5, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.0, 0.0, 2.0, 0.0, 0.0, 0.25, 0.0, 0.0, 1.25, 3.0, 5.0, 3.75, 4.5, 0.0, 4.5, 6.0, 0.0, 0.0, 1.5]}
    tolerance: 1e-05
  - name: "relu6 9"
    op: relu6
    attrs: {threshold: 6.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [4.0, 6.5, -0.75, -2.75, 4.25, -5.5, -0.25, -2.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [4.0, 6.0, 0.0, 0.0, 4.25, 0.0, 0.0, 0.0]}
    tolerance: 1e-05
  - name: "relu6 10"
    op: relu6
    attrs: {threshold: 6.0}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.0]}
    tolerance: 1e-05
  - name: "relu6 11"
    op: relu6
    attrs: {threshold: 6.0}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, 6.0, 0.0, 0.0, 1e-20, 6.0, 0.0, 6.0, 0.0]}
  - name: "sigmoid 12"
    op: sigmoid
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-2.75, -1.75, 5.75, -1.25, -7.5, -2.25, -6.25, 2.5, 5.75, 5.25, -5.25, -1.5, 7.0, -7.0, -5.5, -0.25, 0.0, 2.0, 4.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.060086653, 0.14804721, 0.9968273, 0.22270013, 0.00055277866, 0.09534947, 0.0019267347, 0.9241418, 0.9968273, 0.99477994, 0.005220126, 0.18242553, 0.999089, 0.0009110512, 0.0040701376, 0.4378235, 0.5, 0.880797, 0.9890131]}
    tolerance: 1e-05
  - name: "sigmoid 13"
    op: sigmoid
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [0.0, 6.75, -5.5, 1.75, -5.5, 7.25, 2.0, -3.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [0.5, 0.9988304897349445, 0.004070137715896128, 0.8519528019683106, 0.004070137715896128, 0.9992903296008995, 0.8807970779778823, 0.03732688734412946]}
    tolerance: 1e-05
  - name: "sigmoid 14"
    op: sigmoid
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.62245935]}
    tolerance: 1e-05
  - name: "sigmoid 15"
    op: sigmoid
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, 1.0, 0.0, 0.5, 0.5, 1.0, 1.8048513e-35, 1.0, 0.0]}
  - name: "tanh 16"
    op: tanh
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [1.5, 4.5, 6.0, -3.5, -6.0, -7.25, 3.5, 2.75, 3.25, 7.0, 7.0, -7.0, 6.75, 3.5, -5.25, -5.5, 0.75, 5.75, 3.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.9051482, 0.99975324, 0.99998784, -0.9981779, -0.99998784, -0.99999905, 0.9981779, 0.99185973, 0.9969977, 0.99999833, 0.99999833, -0.99999833, 0.9999973, 0.9981779, -0.999945, -0.99996674, 0.635149, 0.99997985, 0.99889445]}
    tolerance: 1e-05
  - name: "tanh 17"
    op: tanh
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-1.0, 1.25, -1.75, -3.75, 5.0, -7.5, 7.0, -2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [-0.7615941559557649, 0.8482836399575129, -0.9413755384972874, -0.9988944427261528, 0.9999092042625951, -0.9999993881955461, 0.9999983369439447, -0.9640275800758169]}
    tolerance: 1e-05
  - name: "tanh 18"
    op: tanh
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-0.46211717]}
    tolerance: 1e-05
  - name: "tanh 19"
    op: tanh
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, 1.0, -1.0, 0.0, 1e-20, 1.0, -1.0, 1.0, -1.0]}
  - name: "exp 20"
    op: exp
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [5.25, 0.25, 6.25, 3.5, 6.5, 3.0, 2.0, 5.5, -4.5, 6.5, -4.75, -5.5, 3.5, 1.75, 6.25, 5.75, 4.5, 3.0, -7.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [190.56627, 1.2840254, 518.0128, 33.11545, 665.1416, 20.085537, 7.389056, 244.69193, 0.011108996, 665.1416, 0.008651695, 0.0040867715, 33.11545, 5.7546024, 518.0128, 314.19064, 90.01713, 20.085537, 0.0007101744]}
    tolerance: 1e-05
  - name: "exp 21"
    op: exp
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-1.0, 0.75, -2.25, 3.75, -7.5, 6.75, -4.0, -0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [0.3678794411714423, 2.117000016612675, 0.10539922456186433, 42.52108200006278, 0.0005530843701478336, 854.0587625261516, 0.018315638888734182, 0.7788007830714049]}
    tolerance: 1e-05
  - name: "exp 22"
    op: exp
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [1.6487212]}
    tolerance: 1e-05
  - name: "exp 23"
    op: exp
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, 2.938265e-39, 1.0, 1.0, 5.5406225e+34, 1.8048513e-35, inf, 0.0]}
  - name: "sqrt 24"
    op: sqrt
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-5.0, 3.75, -2.75, -4.0, -3.25, -5.0, 3.0, 5.25, 1.0, -4.5, 7.25, 3.75, 4.0, 7.0, 1.75, -5.0, 0.0, -6.5, -6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [nan, 1.9364916, nan, nan, nan, nan, 1.7320508, 2.2912881, 1.0, nan, 2.6925826, 1.9364916, 2.0, 2.6457512, 1.3228756, nan, 0.0, nan, nan]}
    tolerance: 1e-05
  - name: "sqrt 25"
    op: sqrt
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [5.0, 2.0, 5.25, 5.5, 5.75, -0.75, -5.0, -3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [2.23606797749979, 1.4142135623730951, 2.29128784747792, 2.345207879911715, 2.3979157616563596, nan, nan, nan]}
    tolerance: 1e-05
  - name: "sqrt 26"
    op: sqrt
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [nan]}
    tolerance: 1e-05
  - name: "sqrt 27"
    op: sqrt
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [-inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [7], values: [nan, 0.0, 1e-10, 8.944272, nan, 10.0, nan]}
  - name: "abs 28"
    op: abs
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-4.75, -4.75, -1.25, 3.5, -3.25, 0.75, 2.75, 3.0, 2.25, 2.25, -1.5, -2.0, -1.5, 2.75, -5.25, -5.75, -2.25, -5.25, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [4.75, 4.75, 1.25, 3.5, 3.25, 0.75, 2.75, 3.0, 2.25, 2.25, 1.5, 2.0, 1.5, 2.75, 5.25, 5.75, 2.25, 5.25, 0.25]}
    tolerance: 1e-05
  - name: "abs 29"
    op: abs
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [4.25, -5.0, -1.25, -3.75, -7.5, 2.75, -7.0, -6.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [4.25, 5.0, 1.25, 3.75, 7.5, 2.75, 7.0, 6.25]}
    tolerance: 1e-05
  - name: "abs 30"
    op: abs
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.25]}
    tolerance: 1e-05
  - name: "abs 31"
    op: abs
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, inf, 0.0, 1e-20, 80.0, 80.0, 100.0, 200.0]}
  - name: "gelu 32"
    op: gelu
    attrs: {approximate: false}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [6.75, -4.25, -1.0, -2.75, -5.25, 0.0, -3.25, -3.5, -7.25, 2.0, -2.25, -7.25, 3.75, -0.25, 0.25, -4.75, -5.25, -5.25, 4.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [6.75, -4.5470893e-05, -0.15865526, -0.008194327, -4.6938658e-07, 0.0, -0.0018753558, -0.00081422925, -0.0, 1.9544997, -0.027505048, -0.0, 3.7496684, -0.10032342, 0.14967658, -4.813075e-06, -4.6938658e-07, -4.6938658e-07, 4.749995]}
    tolerance: 1e-05
  - name: "gelu 33"
    op: gelu
    attrs: {approximate: false}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-4.0, -6.0, 7.0, 3.25, 3.25, -4.75, -1.75, -0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [-0.00012668496733247991, -5.919525869479969e-09, 6.999999999991041, 3.24812466861223, 3.24812466861223, -4.831145402214854e-06, -0.07010352451167995, -0.10032341857926907]}
    tolerance: 1e-05
  - name: "gelu 34"
    op: gelu
    attrs: {approximate: false}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.0]}
    tolerance: 1e-05
  - name: "gelu 35"
    op: gelu
    attrs: {approximate: false}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, nan, 0.0, 5e-21, 80.0, -0.0, 100.0, -0.0]}
  - name: "gelu 36"
    op: gelu
    attrs: {approximate: true}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-5.25, 6.25, -2.25, 3.5, 3.0, -1.25, -3.5, -5.25, 2.25, -5.5, -2.25, 3.0, 1.25, -5.25, -7.5, -3.75, -6.25, -1.75, -6.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [-0.0, 6.25, -0.027201355, 3.4993837, 2.9963627, -0.13228577, -0.0006161481, -0.0, 2.2227986, -0.0, -0.027201355, 2.9963627, 1.1177142, -0.0, -0.0, -0.00021927059, -0.0, -0.07020469, -0.0]}
    tolerance: 1e-05
  - name: "gelu 37"
    op: gelu
    attrs: {approximate: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [1.5, -7.5, 6.0, -2.5, 7.25, 3.25, 1.5, 5.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [1.3995715769802328, -0.0, 5.9999999999156035, -0.015084266089998577, 7.25, 3.2484313728552525, 1.3995715769802328, 4.999999770820381]}
    tolerance: 1e-05
  - name: "gelu 38"
    op: gelu
    attrs: {approximate: true}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-0.10042843]}
    tolerance: 1e-05
  - name: "gelu 39"
    op: gelu
    attrs: {approximate: true}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, nan, 0.0, 5e-21, 80.0, -0.0, 100.0, -0.0]}
  - name: "swish 40"
    op: swish
    attrs: {beta: 1.0}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-3.25, 4.25, -2.5, -3.75, -2.0, -3.5, -2.25, -0.75, -3.25, 4.5, 3.25, -4.25, -1.75, 4.0, 5.75, 4.5, -1.0, 6.5, 3.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [-0.12131238, 4.1902294, -0.18964545, -0.08616514, -0.23840584, -0.10259281, -0.2145363, -0.24061596, -0.12131238, 4.4505587, 3.1286874, -0.059770413, -0.25908262, 3.928055, 5.731757, 4.4505587, -0.26894143, 6.490242, 3.3974073]}
    tolerance: 1e-05
  - name: "swish 41"
    op: swish
    attrs: {beta: 1.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [6.75, 0.0, 6.5, 6.75, 3.75, 1.75, -1.25, -2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [6.742105805710875, 0.0, 6.490242315331209, 6.742105805710875, 3.663834862837404, 1.4909174034445436, -0.27837517353163604, -0.2384058440442351]}
    tolerance: 1e-05
  - name: "swish 42"
    op: swish
    attrs: {beta: 1.0}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.50938404]}
    tolerance: 1e-05
  - name: "swish 43"
    op: swish
    attrs: {beta: 1.0}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, nan, 0.0, 5e-21, 80.0, -1.4438811e-33, 100.0, -0.0]}
  - name: "hard_swish 44"
    op: hard_swish
    attrs: {threshold: 6.0, scale: 6.0, offset: 3.0}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [1.25, 5.75, 3.75, -1.0, -0.75, 6.5, -4.0, -4.25, 2.0, 2.25, 5.25, 6.75, 7.25, 4.0, 0.25, -3.25, -3.5, -4.25, 3.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.8854167, 5.75, 3.75, -0.33333334, -0.28125, 6.5, -0.0, -0.0, 1.6666666, 1.96875, 5.25, 6.75, 7.25, 4.0, 0.13541667, -0.0, -0.0, -0.0, 3.5]}
    tolerance: 1e-05
  - name: "hard_swish 45"
    op: hard_swish
    attrs: {threshold: 6.0, scale: 6.0, offset: 3.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-5.0, -4.25, -4.75, -5.5, 2.75, 3.5, 4.25, -5.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [-0.0, -0.0, -0.0, -0.0, 2.6354166666666665, 3.5, 4.25, -0.0]}
    tolerance: 1e-05
  - name: "hard_swish 46"
    op: hard_swish
    attrs: {threshold: 6.0, scale: 6.0, offset: 3.0}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.6666667]}
    tolerance: 1e-05
  - name: "hard_swish 47"
    op: hard_swish
    attrs: {threshold: 6.0, scale: 6.0, offset: 3.0}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, nan, 0.0, 5e-21, 80.0, -0.0, 100.0, -0.0]}
  - name: "hard_sigmoid 48"
    op: hard_sigmoid
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [0.25, 5.5, 4.0, 2.25, 2.25, -3.0, -2.0, -7.25, 1.25, 2.75, 4.0, 7.0, 7.0, -2.75, -7.0, -6.75, -0.75, -4.0, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.55, 1.0, 1.0, 0.95000005, 0.95000005, 0.0, 0.099999994, 0.0, 0.75, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.35, 0.0, 0.15]}
    tolerance: 1e-05
  - name: "hard_sigmoid 49"
    op: hard_sigmoid
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-7.0, -4.0, 4.0, -5.0, -3.25, 2.25, 5.75, 4.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [0.0, 0.0, 1.0, 0.0, 0.0, 0.9500000067055225, 1.0, 1.0]}
    tolerance: 1e-05
  - name: "hard_sigmoid 50"
    op: hard_sigmoid
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.35]}
    tolerance: 1e-05
  - name: "hard_sigmoid 51"
    op: hard_sigmoid
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, 1.0, 0.0, 0.5, 0.5, 1.0, 0.0, 1.0, 0.0]}
  - name: "hard_sigmoid 52"
    op: hard_sigmoid
    attrs: {slope: 0.125, offset: 0.25}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-2.5, -2.75, -3.5, -1.0, 5.75, -3.5, -1.0, -2.75, -5.75, -4.25, -2.0, -7.0, 2.0, -1.0, 3.75, 0.0, 5.25, 1.5, 7.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.0, 0.0, 0.0, 0.125, 0.96875, 0.0, 0.125, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.125, 0.71875, 0.25, 0.90625, 0.4375, 1.0]}
    tolerance: 1e-05
  - name: "hard_sigmoid 53"
    op: hard_sigmoid
    attrs: {slope: 0.125, offset: 0.25}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-5.75, -1.0, 0.25, 1.5, -7.0, -5.5, 2.75, -1.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [0.0, 0.125, 0.28125, 0.4375, 0.0, 0.0, 0.59375, 0.0625]}
    tolerance: 1e-05
  - name: "hard_sigmoid 54"
    op: hard_sigmoid
    attrs: {slope: 0.125, offset: 0.25}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.09375]}
    tolerance: 1e-05
  - name: "hard_sigmoid 55"
    op: hard_sigmoid
    attrs: {slope: 0.125, offset: 0.25}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, 1.0, 0.0, 0.25, 0.25, 1.0, 0.0, 1.0, 0.0]}
  - name: "leaky_relu 56"
    op: leaky_relu
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [0.5, -2.0, 6.75, -4.75, 0.0, 4.75, -5.25, 5.25, -1.0, 5.75, -4.75, 3.5, -1.0, 0.25, 5.75, -0.25, -3.25, 3.25, 5.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [0.5, -0.04, 6.75, -0.095, 0.0, 4.75, -0.105, 5.25, -0.02, 5.75, -0.095, 3.5, -0.02, 0.25, 5.75, -0.005, -0.065, 3.25, 5.25]}
    tolerance: 1e-05
  - name: "leaky_relu 57"
    op: leaky_relu
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-4.0, 0.0, -6.5, -1.5, -3.25, 1.25, 0.5, -3.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [-0.07999999821186066, 0.0, -0.12999999709427357, -0.029999999329447746, -0.06499999854713678, 1.25, 0.5, -0.07499999832361937]}
    tolerance: 1e-05
  - name: "leaky_relu 58"
    op: leaky_relu
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-0.015]}
    tolerance: 1e-05
  - name: "leaky_relu 59"
    op: leaky_relu
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -1.5999999, 100.0, -4.0]}
  - name: "leaky_relu 60"
    op: leaky_relu
    attrs: {alpha: 1.5}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-2.75, 7.25, -6.5, 6.5, 0.25, 1.25, 2.25, 4.75, -7.5, -3.0, 0.0, 6.5, -2.75, 5.0, -4.0, 4.75, 6.5, 5.75, 4.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [-4.125, 7.25, -9.75, 6.5, 0.25, 1.25, 2.25, 4.75, -11.25, -4.5, 0.0, 6.5, -4.125, 5.0, -6.0, 4.75, 6.5, 5.75, 4.25]}
    tolerance: 1e-05
  - name: "leaky_relu 61"
    op: leaky_relu
    attrs: {alpha: 1.5}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-5.5, 1.75, 3.0, 1.25, 4.25, -1.0, 5.25, -1.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [-8.25, 1.75, 3.0, 1.25, 4.25, -1.5, 5.25, -1.875]}
    tolerance: 1e-05
  - name: "leaky_relu 62"
    op: leaky_relu
    attrs: {alpha: 1.5}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.0]}
    tolerance: 1e-05
  - name: "leaky_relu 63"
    op: leaky_relu
    attrs: {alpha: 1.5}
    inputs:
      X:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [9], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -120.0, 100.0, -300.0]}
  - name: "relu 64"
    op: relu
    inputs:
      X:
        - {dtype: float32, shape: [0, 3], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [0, 3], values: []}
  - name: "abs 65"
    op: abs
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [1, 0, -2, -1, 3]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [1, 0, 2, 1, 3]}
  - name: "abs 66"
    op: abs
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [2, -4, -4, -1, 1]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [2, 4, 4, 1, 1]}
  - name: "exp 67"
    op: exp
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [0, -4, 3, -3, 3]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [1.0, 0.01831564, 20.085537, 0.049787067, 20.085537]}
  - name: "exp 68"
    op: exp
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [-3, -2, 2, 1, -4]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [0.049787067, 0.13533528, 7.389056, 2.7182817, 0.01831564]}
