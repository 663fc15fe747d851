format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "stack 0"
    op: stack
    attrs: {axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-9.5]}
        - {dtype: float32, shape: [], values: [12.25]}
        - {dtype: float32, shape: [], values: [13.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [3], values: [-9.5, 12.25, 13.0]}
  - name: "stack_grad 1"
    op: stack_grad
    attrs: {axis: -1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [3], values: [17.5, -4.5, 7.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [], values: [17.5]}
        - {dtype: float32, shape: [], values: [-4.5]}
        - {dtype: float32, shape: [], values: [7.75]}
  - name: "stack 2"
    op: stack
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-10.75]}
        - {dtype: float32, shape: [], values: [-18.5]}
        - {dtype: float32, shape: [], values: [-8.25]}
    outputs:
      Y:
        - {dtype: float32, shape: [3], values: [-10.75, -18.5, -8.25]}
  - name: "stack_grad 3"
    op: stack_grad
    attrs: {axis: 0}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [3], values: [-24.25, -13.0, -0.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [], values: [-24.25]}
        - {dtype: float32, shape: [], values: [-13.0]}
        - {dtype: float32, shape: [], values: [-0.75]}
  - name: "stack 4"
    op: stack
    attrs: {axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-13.5, 19.5, -23.0, 20.5]}
    outputs:
      Y:
        - {dtype: float32, shape: [1, 4], values: [-13.5, 19.5, -23.0, 20.5]}
  - name: "stack_grad 5"
    op: stack_grad
    attrs: {axis: -2}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [1, 4], values: [-23.0, 14.75, 14.0, -23.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4], values: [-23.0, 14.75, 14.0, -23.0]}
  - name: "stack 6"
    op: stack
    attrs: {axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-13.25, -2.25, 20.25, 10.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [4, 1], values: [-13.25, -2.25, 20.25, 10.75]}
  - name: "stack_grad 7"
    op: stack_grad
    attrs: {axis: -1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [4, 1], values: [16.0, -4.75, 21.5, 3.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4], values: [16.0, -4.75, 21.5, 3.25]}
  - name: "stack 8"
    op: stack
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-2.5, 4.0, -24.25, 20.5]}
    outputs:
      Y:
        - {dtype: float32, shape: [1, 4], values: [-2.5, 4.0, -24.25, 20.5]}
  - name: "stack_grad 9"
    op: stack_grad
    attrs: {axis: 0}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [1, 4], values: [7.5, -10.25, 6.5, 14.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4], values: [7.5, -10.25, 6.5, 14.0]}
  - name: "stack 10"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [0.5, 0.0, 12.75, -8.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [4, 1], values: [0.5, 0.0, 12.75, -8.0]}
  - name: "stack_grad 11"
    op: stack_grad
    attrs: {axis: 1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [4, 1], values: [-25.0, -0.5, -23.0, -18.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4], values: [-25.0, -0.5, -23.0, -18.0]}
  - name: "stack 12"
    op: stack
    attrs: {axis: -3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [1.75, 8.75, 13.0, -1.5, -23.75, 12.25]}
        - {dtype: float32, shape: [2, 3], values: [13.5, -19.5, -8.25, 15.25, -11.5, 24.25]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 2, 3], values: [1.75, 8.75, 13.0, -1.5, -23.75, 12.25, 13.5, -19.5, -8.25, 15.25, -11.5, 24.25]}
  - name: "stack_grad 13"
    op: stack_grad
    attrs: {axis: -3}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 2, 3], values: [-12.75, 7.25, 14.25, -24.75, -17.25, 13.0, 4.5, -12.25, 16.25, 24.25, 15.5, 17.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3], values: [-12.75, 7.25, 14.25, -24.75, -17.25, 13.0]}
        - {dtype: float32, shape: [2, 3], values: [4.5, -12.25, 16.25, 24.25, 15.5, 17.0]}
  - name: "stack 14"
    op: stack
    attrs: {axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [15.5, -11.5, 12.5, -20.5, 21.75, 0.0]}
        - {dtype: float32, shape: [2, 3], values: [-7.5, -8.5, 12.0, 5.75, 1.0, -17.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 2, 3], values: [15.5, -11.5, 12.5, -7.5, -8.5, 12.0, -20.5, 21.75, 0.0, 5.75, 1.0, -17.75]}
  - name: "stack_grad 15"
    op: stack_grad
    attrs: {axis: -2}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 2, 3], values: [5.0, 23.75, -14.5, 15.0, -22.0, -3.75, 13.75, 2.25, 18.5, 19.25, 14.5, 2.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3], values: [5.0, 23.75, -14.5, 13.75, 2.25, 18.5]}
        - {dtype: float32, shape: [2, 3], values: [15.0, -22.0, -3.75, 19.25, 14.5, 2.25]}
  - name: "stack 16"
    op: stack
    attrs: {axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-20.25, -23.0, 6.5, -14.5, 8.5, -17.75]}
        - {dtype: float32, shape: [2, 3], values: [-23.0, -11.0, 18.25, 14.25, -3.0, -12.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 3, 2], values: [-20.25, -23.0, -23.0, -11.0, 6.5, 18.25, -14.5, 14.25, 8.5, -3.0, -17.75, -12.75]}
  - name: "stack_grad 17"
    op: stack_grad
    attrs: {axis: -1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 3, 2], values: [17.5, -24.75, -0.75, 1.0, 11.0, 5.5, -10.5, -1.0, -5.0, 16.75, -24.5, -24.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3], values: [17.5, -0.75, 11.0, -10.5, -5.0, -24.5]}
        - {dtype: float32, shape: [2, 3], values: [-24.75, 1.0, 5.5, -1.0, 16.75, -24.5]}
  - name: "stack 18"
    op: stack
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [24.75, -11.5, 7.5, 20.5, 0.75, -19.75]}
        - {dtype: float32, shape: [2, 3], values: [-22.75, 18.0, -19.5, 7.75, -23.25, 5.25]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 2, 3], values: [24.75, -11.5, 7.5, 20.5, 0.75, -19.75, -22.75, 18.0, -19.5, 7.75, -23.25, 5.25]}
  - name: "stack_grad 19"
    op: stack_grad
    attrs: {axis: 0}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 2, 3], values: [20.0, -17.25, 18.75, 22.25, 8.75, 14.75, 4.25, -15.0, -17.0, -19.75, 4.75, -23.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3], values: [20.0, -17.25, 18.75, 22.25, 8.75, 14.75]}
        - {dtype: float32, shape: [2, 3], values: [4.25, -15.0, -17.0, -19.75, 4.75, -23.0]}
  - name: "stack 20"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-15.5, -18.75, 2.75, -8.0, -15.5, 5.75]}
        - {dtype: float32, shape: [2, 3], values: [-23.0, -11.75, -2.0, 9.25, -10.75, 5.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 2, 3], values: [-15.5, -18.75, 2.75, -23.0, -11.75, -2.0, -8.0, -15.5, 5.75, 9.25, -10.75, 5.75]}
  - name: "stack_grad 21"
    op: stack_grad
    attrs: {axis: 1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 2, 3], values: [-9.25, 5.5, -11.0, 16.25, 5.0, 14.0, -14.25, 17.5, 19.5, 22.25, 10.5, -7.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3], values: [-9.25, 5.5, -11.0, -14.25, 17.5, 19.5]}
        - {dtype: float32, shape: [2, 3], values: [16.25, 5.0, 14.0, 22.25, 10.5, -7.0]}
  - name: "stack 22"
    op: stack
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [16.5, -10.0, -19.25, 11.5, -16.5, 18.25]}
        - {dtype: float32, shape: [2, 3], values: [4.5, 2.25, 15.0, 20.25, 19.0, -11.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 3, 2], values: [16.5, 4.5, -10.0, 2.25, -19.25, 15.0, 11.5, 20.25, -16.5, 19.0, 18.25, -11.0]}
  - name: "stack_grad 23"
    op: stack_grad
    attrs: {axis: 2}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 3, 2], values: [-24.25, 12.5, -23.0, -0.75, -1.25, 18.5, -15.25, -5.5, -4.5, 2.75, 7.0, -15.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3], values: [-24.25, -23.0, -1.25, -15.25, -4.5, 7.0]}
        - {dtype: float32, shape: [2, 3], values: [12.5, -0.75, 18.5, -5.5, 2.75, -15.5]}
  - name: "stack 24"
    op: stack
    attrs: {axis: -4}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [-22.5, 19.0, 6.0, 11.5, -23.25, -12.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-1.0, 19.0, -0.25, -12.0, 16.0, 7.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-19.25, 14.25, 20.25, 1.0, -12.25, 0.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [13.5, -0.25, -15.5, 4.5, -4.0, -16.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [19.75, -8.25, 2.0, 20.5, -10.5, 12.25]}
    outputs:
      Y:
        - {dtype: float32, shape: [5, 2, 1, 3], values: [-22.5, 19.0, 6.0, 11.5, -23.25, -12.0, -1.0, 19.0, -0.25, -12.0, 16.0, 7.25, -19.25, 14.25, 20.25, 1.0, -12.25, 0.0, 13.5, -0.25, -15.5, 4.5, -4.0, -16.25, 19.75, -8.25, 2.0, 20.5, -10.5, 12.25]}
  - name: "stack_grad 25"
    op: stack_grad
    attrs: {axis: -4}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [5, 2, 1, 3], values: [6.5, 3.5, -20.0, 0.25, -7.25, 3.75, 19.5, -2.0, -9.0, -23.25, 1.5, 7.0, -24.25, -24.5, -22.75, 9.25, 8.75, -8.75, -16.5, -19.25, 6.75, 7.0, -22.5, -10.25, -5.25, 15.5, 13.0, -13.5, -2.25, 6.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [6.5, 3.5, -20.0, 0.25, -7.25, 3.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [19.5, -2.0, -9.0, -23.25, 1.5, 7.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-24.25, -24.5, -22.75, 9.25, 8.75, -8.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-16.5, -19.25, 6.75, 7.0, -22.5, -10.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-5.25, 15.5, 13.0, -13.5, -2.25, 6.75]}
  - name: "stack 26"
    op: stack
    attrs: {axis: -3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [23.0, 20.0, 18.75, 21.75, 5.75, 18.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [15.5, 22.5, 16.75, 4.5, 8.0, 4.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [13.75, -15.25, -3.75, 21.75, 2.5, -9.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-17.0, -20.25, 17.75, -1.5, 14.5, 13.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [-12.25, -20.75, 24.0, 6.75, -20.0, -1.5]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 5, 1, 3], values: [23.0, 20.0, 18.75, 15.5, 22.5, 16.75, 13.75, -15.25, -3.75, -17.0, -20.25, 17.75, -12.25, -20.75, 24.0, 21.75, 5.75, 18.75, 4.5, 8.0, 4.5, 21.75, 2.5, -9.0, -1.5, 14.5, 13.5, 6.75, -20.0, -1.5]}
  - name: "stack_grad 27"
    op: stack_grad
    attrs: {axis: -3}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 5, 1, 3], values: [-24.75, 21.0, 7.5, -1.0, 13.5, -10.5, -7.5, -19.75, -5.25, 18.25, -12.75, -1.75, -18.25, 21.5, -6.5, -8.0, -19.75, 21.0, -20.5, -2.5, -20.75, -4.0, -14.25, 11.0, 16.0, -12.25, -8.5, -21.0, 16.25, -13.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [-24.75, 21.0, 7.5, -8.0, -19.75, 21.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-1.0, 13.5, -10.5, -20.5, -2.5, -20.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-7.5, -19.75, -5.25, -4.0, -14.25, 11.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [18.25, -12.75, -1.75, 16.0, -12.25, -8.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [-18.25, 21.5, -6.5, -21.0, 16.25, -13.25]}
  - name: "stack 28"
    op: stack
    attrs: {axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [10.0, 7.25, -3.5, -14.0, 4.5, -16.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-24.5, -6.5, 11.5, 24.75, 19.0, 9.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-11.25, -6.25, 0.5, -12.0, 5.75, 9.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [15.75, 6.75, -5.25, 3.0, -20.5, 14.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [-14.5, -5.25, -3.5, 14.0, -20.75, -2.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 1, 5, 3], values: [10.0, 7.25, -3.5, -24.5, -6.5, 11.5, -11.25, -6.25, 0.5, 15.75, 6.75, -5.25, -14.5, -5.25, -3.5, -14.0, 4.5, -16.75, 24.75, 19.0, 9.75, -12.0, 5.75, 9.75, 3.0, -20.5, 14.5, 14.0, -20.75, -2.75]}
  - name: "stack_grad 29"
    op: stack_grad
    attrs: {axis: -2}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 1, 5, 3], values: [13.75, 17.5, -17.25, -21.5, -12.5, -10.25, 11.5, -1.0, 10.75, -17.5, -22.0, 14.0, -5.5, -20.0, 2.75, -7.5, -8.0, 8.25, -20.75, -20.25, 15.75, -1.0, -21.75, 11.0, -23.25, 2.0, -3.5, 14.25, -23.25, 19.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [13.75, 17.5, -17.25, -7.5, -8.0, 8.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-21.5, -12.5, -10.25, -20.75, -20.25, 15.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [11.5, -1.0, 10.75, -1.0, -21.75, 11.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-17.5, -22.0, 14.0, -23.25, 2.0, -3.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [-5.5, -20.0, 2.75, 14.25, -23.25, 19.5]}
  - name: "stack 30"
    op: stack
    attrs: {axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [13.75, 15.25, 12.0, -2.0, 24.25, -8.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [0.5, 24.5, -24.75, -22.25, 3.25, -12.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-20.5, 24.5, 10.25, -17.5, -21.25, -2.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [20.5, -15.5, -14.25, -9.25, -5.25, 22.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-6.0, 6.0, -10.25, -1.25, 1.75, -17.5]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 1, 3, 5], values: [13.75, 0.5, -20.5, 20.5, -6.0, 15.25, 24.5, 24.5, -15.5, 6.0, 12.0, -24.75, 10.25, -14.25, -10.25, -2.0, -22.25, -17.5, -9.25, -1.25, 24.25, 3.25, -21.25, -5.25, 1.75, -8.75, -12.0, -2.75, 22.75, -17.5]}
  - name: "stack_grad 31"
    op: stack_grad
    attrs: {axis: -1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 1, 3, 5], values: [18.0, 12.75, 6.0, 24.75, 17.5, 24.0, -18.5, -23.5, 20.75, 15.5, -10.5, -3.5, 5.25, -2.5, -1.25, 11.0, -20.5, 3.25, 4.75, 19.5, 0.5, -10.0, -9.5, 10.75, 14.0, 8.0, 18.0, 8.0, 9.25, 23.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [18.0, 24.0, -10.5, 11.0, 0.5, 8.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [12.75, -18.5, -3.5, -20.5, -10.0, 18.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [6.0, -23.5, 5.25, 3.25, -9.5, 8.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [24.75, 20.75, -2.5, 4.75, 10.75, 9.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [17.5, 15.5, -1.25, 19.5, 14.0, 23.25]}
  - name: "stack 32"
    op: stack
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [-17.25, 9.0, 7.5, 6.0, 22.25, -15.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [23.0, -16.0, -7.25, -18.0, 16.75, -21.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-6.0, 20.75, 16.25, 5.25, -0.75, -17.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [-21.5, 7.75, 6.5, -3.0, -18.75, -19.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [9.75, -4.75, -0.25, 19.0, 13.5, 21.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [5, 2, 1, 3], values: [-17.25, 9.0, 7.5, 6.0, 22.25, -15.0, 23.0, -16.0, -7.25, -18.0, 16.75, -21.0, -6.0, 20.75, 16.25, 5.25, -0.75, -17.0, -21.5, 7.75, 6.5, -3.0, -18.75, -19.25, 9.75, -4.75, -0.25, 19.0, 13.5, 21.0]}
  - name: "stack_grad 33"
    op: stack_grad
    attrs: {axis: 0}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [5, 2, 1, 3], values: [18.25, -14.5, 7.0, -13.0, 24.0, -8.75, 6.25, 17.0, 6.0, -5.5, -16.75, -21.5, 7.5, 24.25, -0.25, 9.25, -21.5, 4.25, -12.25, -3.5, -20.25, 8.5, 18.5, -5.75, 6.0, -2.25, 5.75, -1.0, -15.25, -23.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [18.25, -14.5, 7.0, -13.0, 24.0, -8.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [6.25, 17.0, 6.0, -5.5, -16.75, -21.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [7.5, 24.25, -0.25, 9.25, -21.5, 4.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-12.25, -3.5, -20.25, 8.5, 18.5, -5.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [6.0, -2.25, 5.75, -1.0, -15.25, -23.25]}
  - name: "stack 34"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [24.25, 3.75, -11.0, 8.0, 21.5, -14.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [6.5, 13.25, -20.75, 10.75, -21.5, 9.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [4.75, -18.0, 0.25, 6.75, -2.0, -13.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-23.0, -11.75, -18.75, -24.5, -24.5, 17.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-24.0, -5.25, 19.25, -25.0, -4.25, -22.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 5, 1, 3], values: [24.25, 3.75, -11.0, 6.5, 13.25, -20.75, 4.75, -18.0, 0.25, -23.0, -11.75, -18.75, -24.0, -5.25, 19.25, 8.0, 21.5, -14.5, 10.75, -21.5, 9.25, 6.75, -2.0, -13.25, -24.5, -24.5, 17.25, -25.0, -4.25, -22.0]}
  - name: "stack_grad 35"
    op: stack_grad
    attrs: {axis: 1}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 5, 1, 3], values: [21.75, -1.5, -7.75, 5.5, 15.75, 2.25, 5.75, 23.5, -17.75, -5.0, 21.75, 23.0, 14.0, -13.5, 19.5, 15.25, 7.75, -17.5, 13.75, -10.0, -19.25, -14.0, -13.75, 1.5, -22.5, 17.25, -15.75, -3.25, 7.0, 7.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [21.75, -1.5, -7.75, 15.25, 7.75, -17.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [5.5, 15.75, 2.25, 13.75, -10.0, -19.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [5.75, 23.5, -17.75, -14.0, -13.75, 1.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [-5.0, 21.75, 23.0, -22.5, 17.25, -15.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [14.0, -13.5, 19.5, -3.25, 7.0, 7.5]}
  - name: "stack 36"
    op: stack
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [-15.0, 23.5, -7.0, 15.25, 9.75, -15.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [9.5, 18.25, -1.0, 4.5, -4.75, 19.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [17.25, 5.5, -9.25, 18.0, -21.75, -4.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-1.75, 24.5, 8.25, 14.5, 21.75, 16.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [1.5, 19.25, 9.75, 7.0, -25.0, -17.5]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 1, 5, 3], values: [-15.0, 23.5, -7.0, 9.5, 18.25, -1.0, 17.25, 5.5, -9.25, -1.75, 24.5, 8.25, 1.5, 19.25, 9.75, 15.25, 9.75, -15.5, 4.5, -4.75, 19.25, 18.0, -21.75, -4.25, 14.5, 21.75, 16.5, 7.0, -25.0, -17.5]}
  - name: "stack_grad 37"
    op: stack_grad
    attrs: {axis: 2}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 1, 5, 3], values: [-19.25, -13.75, 20.75, -1.5, 7.0, -17.75, 11.0, 23.25, -20.5, 9.25, 12.25, 2.5, -15.0, 4.75, 8.25, -13.0, 4.25, -8.5, 17.5, -16.75, -6.5, -23.5, 16.0, -14.5, -4.75, -15.0, -8.75, 4.5, 1.0, 3.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [-19.25, -13.75, 20.75, -13.0, 4.25, -8.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [-1.5, 7.0, -17.75, 17.5, -16.75, -6.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [11.0, 23.25, -20.5, -23.5, 16.0, -14.5]}
        - {dtype: float32, shape: [2, 1, 3], values: [9.25, 12.25, 2.5, -4.75, -15.0, -8.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-15.0, 4.75, 8.25, 4.5, 1.0, 3.5]}
  - name: "stack 38"
    op: stack
    attrs: {axis: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3], values: [14.25, -11.75, -9.75, 4.5, 13.25, 2.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-23.25, -13.5, 21.5, 8.25, -15.25, -16.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [-0.5, -16.25, -18.25, -5.5, 3.75, 3.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [11.5, -8.75, 20.25, 4.5, 20.25, 3.25]}
        - {dtype: float32, shape: [2, 1, 3], values: [17.0, -0.75, -17.0, 17.25, 1.5, 20.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 1, 3, 5], values: [14.25, -23.25, -0.5, 11.5, 17.0, -11.75, -13.5, -16.25, -8.75, -0.75, -9.75, 21.5, -18.25, 20.25, -17.0, 4.5, 8.25, -5.5, 4.5, 17.25, 13.25, -15.25, 3.75, 20.25, 1.5, 2.25, -16.25, 3.75, 3.25, 20.0]}
  - name: "stack_grad 39"
    op: stack_grad
    attrs: {axis: 3}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [2, 1, 3, 5], values: [-12.5, -2.25, 4.25, 3.0, -1.0, 24.25, -11.75, -14.25, 4.0, -9.0, -14.0, -20.0, 2.75, 18.0, -11.75, -11.75, -13.75, 6.25, -8.5, 17.75, -22.5, -17.5, 18.25, -17.5, -3.5, -0.75, 10.75, -19.0, 19.75, 21.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 1, 3], values: [-12.5, 24.25, -14.0, -11.75, -22.5, -0.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-2.25, -11.75, -20.0, -13.75, -17.5, 10.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [4.25, -14.25, 2.75, 6.25, 18.25, -19.0]}
        - {dtype: float32, shape: [2, 1, 3], values: [3.0, 4.0, 18.0, -8.5, -17.5, 19.75]}
        - {dtype: float32, shape: [2, 1, 3], values: [-1.0, -9.0, -11.75, 17.75, -3.5, 21.75]}
  - name: "stack 40"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [5.5, -4.0, -21.25, -0.25]}
        - {dtype: float32, shape: [2, 2], values: [23.75, 16.75, -0.25, 7.5]}
        - {dtype: float32, shape: [2, 2], values: [22.0, 16.5, -0.75, 6.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 3, 2], values: [5.5, -4.0, 23.75, 16.75, 22.0, 16.5, -21.25, -0.25, -0.25, 7.5, -0.75, 6.75]}
  - name: "stack 41"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float64, shape: [2, 2], values: [-15.25, 5.5, -19.75, 8.25]}
        - {dtype: float64, shape: [2, 2], values: [20.5, 24.5, 7.25, 8.75]}
        - {dtype: float64, shape: [2, 2], values: [20.75, 24.75, -0.5, -23.0]}
    outputs:
      Y:
        - {dtype: float64, shape: [2, 3, 2], values: [-15.25, 5.5, 20.5, 24.5, 20.75, 24.75, -19.75, 8.25, 7.25, 8.75, -0.5, -23.0]}
  - name: "stack 42"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: int32, shape: [2, 2], values: [-63, 11, 63, 80]}
        - {dtype: int32, shape: [2, 2], values: [96, 30, 76, -29]}
        - {dtype: int32, shape: [2, 2], values: [66, -42, -37, 14]}
    outputs:
      Y:
        - {dtype: int32, shape: [2, 3, 2], values: [-63, 11, 96, 30, 66, -42, 63, 80, 76, -29, -37, 14]}
  - name: "stack 43"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2], values: [-26, 93, -100, 72]}
        - {dtype: int64, shape: [2, 2], values: [-45, 92, -8, 95]}
        - {dtype: int64, shape: [2, 2], values: [14, 37, -66, 8]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 3, 2], values: [-26, 93, -45, 92, 14, 37, -100, 72, -8, 95, -66, 8]}
  - name: "stack 44"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: bool, shape: [2, 2], values: [true, false, false, false]}
        - {dtype: bool, shape: [2, 2], values: [false, false, false, true]}
        - {dtype: bool, shape: [2, 2], values: [false, false, true, false]}
    outputs:
      Y:
        - {dtype: bool, shape: [2, 3, 2], values: [true, false, false, false, false, false, false, false, false, true, true, false]}
  - name: "stack 45"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: int8, shape: [2, 2], values: [-58, 11, -15, -55]}
        - {dtype: int8, shape: [2, 2], values: [-24, 8, -15, -6]}
        - {dtype: int8, shape: [2, 2], values: [-9, -13, -14, -74]}
    outputs:
      Y:
        - {dtype: int8, shape: [2, 3, 2], values: [-58, 11, -24, 8, -9, -13, -15, -55, -15, -6, -14, -74]}
  - name: "stack 46"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: uint8, shape: [2, 2], values: [88, 165, 233, 253]}
        - {dtype: uint8, shape: [2, 2], values: [226, 196, 29, 173]}
        - {dtype: uint8, shape: [2, 2], values: [82, 2, 97, 2]}
    outputs:
      Y:
        - {dtype: uint8, shape: [2, 3, 2], values: [88, 165, 226, 196, 82, 2, 233, 253, 29, 173, 97, 2]}
  - name: "stack 47"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: int16, shape: [2, 2], values: [7, -5, -49, 61]}
        - {dtype: int16, shape: [2, 2], values: [83, 64, 70, 94]}
        - {dtype: int16, shape: [2, 2], values: [9, 64, 23, -64]}
    outputs:
      Y:
        - {dtype: int16, shape: [2, 3, 2], values: [7, -5, 83, 64, 9, 64, -49, 61, 70, 94, 23, -64]}
  - name: "stack 48"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float16, shape: [2, 2], values: [20.0, -20.0, -6.75, 12.0]}
        - {dtype: float16, shape: [2, 2], values: [-5.75, -22.5, 1.5, -8.75]}
        - {dtype: float16, shape: [2, 2], values: [11.5, 7.0, -5.25, 14.75]}
    outputs:
      Y:
        - {dtype: float16, shape: [2, 3, 2], values: [20.0, -20.0, -5.75, -22.5, 11.5, 7.0, -6.75, 12.0, 1.5, -8.75, -5.25, 14.75]}
  - name: "stack 49"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: bfloat16, shape: [2, 2], values: [-81.0, -92.0, 91.0, 25.0]}
        - {dtype: bfloat16, shape: [2, 2], values: [-72.0, 31.0, -70.0, 70.0]}
        - {dtype: bfloat16, shape: [2, 2], values: [94.0, -61.0, 38.0, -26.0]}
    outputs:
      Y:
        - {dtype: bfloat16, shape: [2, 3, 2], values: [-81.0, -92.0, -72.0, 31.0, 94.0, -61.0, 91.0, 25.0, -70.0, 70.0, 38.0, -26.0]}
  - name: "stack 50"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: complex64, shape: [2, 2], values: [-5.0, -2.0, 65.0, 33.0, 75.0, 38.0, 9.0, 5.0]}
        - {dtype: complex64, shape: [2, 2], values: [81.0, 41.0, -51.0, -25.0, 12.0, 6.5, 95.0, 48.0]}
        - {dtype: complex64, shape: [2, 2], values: [44.0, 22.5, -66.0, -32.5, 41.0, 21.0, 46.0, 23.5]}
    outputs:
      Y:
        - {dtype: complex64, shape: [2, 3, 2], values: [-5.0, -2.0, 65.0, 33.0, 81.0, 41.0, -51.0, -25.0, 44.0, 22.5, -66.0, -32.5, 75.0, 38.0, 9.0, 5.0, 12.0, 6.5, 95.0, 48.0, 41.0, 21.0, 46.0, 23.5]}
  - name: "stack 51"
    op: stack
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: complex128, shape: [2, 2], values: [-79.0, -39.0, 27.0, 14.0, 78.0, 39.5, 36.0, 18.5]}
        - {dtype: complex128, shape: [2, 2], values: [-47.0, -23.0, -50.0, -24.5, -2.0, -0.5, 55.0, 28.0]}
        - {dtype: complex128, shape: [2, 2], values: [25.0, 13.0, -53.0, -26.0, -60.0, -29.5, -74.0, -36.5]}
    outputs:
      Y:
        - {dtype: complex128, shape: [2, 3, 2], values: [-79.0, -39.0, 27.0, 14.0, -47.0, -23.0, -50.0, -24.5, 25.0, 13.0, -53.0, -26.0, 78.0, 39.5, 36.0, 18.5, -2.0, -0.5, 55.0, 28.0, -60.0, -29.5, -74.0, -36.5]}
  - name: "stack 52"
    op: stack
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-13.5, 19.75]}
        - {dtype: float32, shape: [2], values: [-13.5, 19.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [2, 2], values: [-13.5, 19.75, -13.5, 19.75]}
  - name: "stack 53"
    op: stack
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [7.25, 11.5]}
        - {dtype: float32, shape: [2], values: [7.25, 11.5]}
    error: true
  - name: "stack 54"
    op: stack
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-21.75, -7.25]}
        - {dtype: float32, shape: [3], values: [-12.5, 10.25, -22.5]}
    error: true
