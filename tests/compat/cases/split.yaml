format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "split 0"
    op: split
    attrs: {sections: [2, 1], axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-21.25, -10.75, 16.75, -10.25, -2.75, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-21.25, -10.75, -10.25, -2.75]}
        - {dtype: float32, shape: [2, 1], values: [16.75, 16.5]}
  - name: "split 1"
    op: split
    attrs: {sections: [2, 1], axis: 1}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-3.5, 20.25, -11.25, -6.25, -6.75, -3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2], values: [-3.5, 20.25, -6.25, -6.75]}
        - {dtype: float64, shape: [2, 1], values: [-11.25, -3.0]}
  - name: "split 2"
    op: split
    attrs: {sections: [2, 1], axis: 1}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-4, -50, -88, 49, 51, -52]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 2], values: [-4, -50, 49, 51]}
        - {dtype: int32, shape: [2, 1], values: [-88, -52]}
  - name: "split 3"
    op: split
    attrs: {sections: [2, 1], axis: 1}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [-22, 45, -15, 61, -99, 57]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2], values: [-22, 45, 61, -99]}
        - {dtype: int64, shape: [2, 1], values: [-15, 57]}
  - name: "split 4"
    op: split
    attrs: {sections: [2, 1], axis: 1}
    inputs:
      X:
        - {dtype: bool, shape: [2, 3], values: [true, true, false, false, true, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 2], values: [true, true, false, true]}
        - {dtype: bool, shape: [2, 1], values: [false, true]}
  - name: "split 5"
    op: split
    attrs: {num: 2}
    inputs:
      X:
        - {dtype: float32, shape: [4, 2], values: [-8.75, 17.5, 19.75, 24.75, 4.5, -5.75, -10.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-8.75, 17.5, 19.75, 24.75]}
        - {dtype: float32, shape: [2, 2], values: [4.5, -5.75, -10.25, 0.0]}
  - name: "split 6"
    op: split
    attrs: {num: 3, axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [8.0, -20.5, 22.75, -18.5, -20.25, 17.5, 22.5, -21.5, 2.5, 23.5, -24.25, 14.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [8.0, -20.5, 22.5, -21.5]}
        - {dtype: float32, shape: [2, 1, 2], values: [22.75, -18.5, 2.5, 23.5]}
        - {dtype: float32, shape: [2, 1, 2], values: [-20.25, 17.5, -24.25, 14.5]}
  - name: "split 7"
    op: split
    attrs: {num: 1, axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-4.25, 23.0, 11.0, 11.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-4.25, 23.0, 11.0, 11.5]}
  - name: "split 8"
    op: split
    attrs: {sections: [1, -1, 2], axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 6], values: [18.0, 9.0, -5.0, 0.25, 20.5, 2.5, 3.25, 6.25, 18.75, -15.75, -14.25, -3.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1], values: [18.0, 3.25]}
        - {dtype: float32, shape: [2, 3], values: [9.0, -5.0, 0.25, 6.25, 18.75, -15.75]}
        - {dtype: float32, shape: [2, 2], values: [20.5, 2.5, -14.25, -3.75]}
  - name: "split 9"
    op: split
    attrs: {num: 20}
    inputs:
      X:
        - {dtype: float32, shape: [20], values: [-23.75, 8.0, -22.0, -0.5, 17.0, 11.75, -3.0, 14.75, -19.0, -9.5, 24.0, 22.75, 17.5, 3.75, 24.0, 22.25, -3.75, -0.75, -4.25, -20.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [-23.75]}
        - {dtype: float32, shape: [1], values: [8.0]}
        - {dtype: float32, shape: [1], values: [-22.0]}
        - {dtype: float32, shape: [1], values: [-0.5]}
        - {dtype: float32, shape: [1], values: [17.0]}
        - {dtype: float32, shape: [1], values: [11.75]}
        - {dtype: float32, shape: [1], values: [-3.0]}
        - {dtype: float32, shape: [1], values: [14.75]}
        - {dtype: float32, shape: [1], values: [-19.0]}
        - {dtype: float32, shape: [1], values: [-9.5]}
        - {dtype: float32, shape: [1], values: [24.0]}
        - {dtype: float32, shape: [1], values: [22.75]}
        - {dtype: float32, shape: [1], values: [17.5]}
        - {dtype: float32, shape: [1], values: [3.75]}
        - {dtype: float32, shape: [1], values: [24.0]}
        - {dtype: float32, shape: [1], values: [22.25]}
        - {dtype: float32, shape: [1], values: [-3.75]}
        - {dtype: float32, shape: [1], values: [-0.75]}
        - {dtype: float32, shape: [1], values: [-4.25]}
        - {dtype: float32, shape: [1], values: [-20.5]}
  - name: "split 10"
    op: split
    attrs: {sections: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-8.25, 14.25, -20.5, 7.75, -11.5, -1.5, -14.25, -11.75, -13.5, 23.0, -20.25, -9.0, 6.75, -12.5, 16.25, -21.5, 9.75, -2.5, -3.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [-8.25]}
        - {dtype: float32, shape: [1], values: [14.25]}
        - {dtype: float32, shape: [1], values: [-20.5]}
        - {dtype: float32, shape: [1], values: [7.75]}
        - {dtype: float32, shape: [1], values: [-11.5]}
        - {dtype: float32, shape: [1], values: [-1.5]}
        - {dtype: float32, shape: [1], values: [-14.25]}
        - {dtype: float32, shape: [1], values: [-11.75]}
        - {dtype: float32, shape: [1], values: [-13.5]}
        - {dtype: float32, shape: [1], values: [23.0]}
        - {dtype: float32, shape: [1], values: [-20.25]}
        - {dtype: float32, shape: [1], values: [-9.0]}
        - {dtype: float32, shape: [1], values: [6.75]}
        - {dtype: float32, shape: [1], values: [-12.5]}
        - {dtype: float32, shape: [1], values: [16.25]}
        - {dtype: float32, shape: [1], values: [-21.5]}
        - {dtype: float32, shape: [1], values: [9.75]}
        - {dtype: float32, shape: [2], values: [-2.5, -3.5]}
  - name: "split 11"
    op: split
    attrs: {num: 2, sections: [1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [10.5, 7.0, 6.0, 4.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [10.5]}
        - {dtype: float32, shape: [3], values: [7.0, 6.0, 4.75]}
  - name: "split 12"
    op: split
    attrs: {num: 2, axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [11.5, -12.0, -24.5, 14.5, 23.0, 17.25, 21.25, 9.75]}
      AxisTensor:
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [11.5, -12.0, 23.0, 17.25]}
        - {dtype: float32, shape: [2, 2], values: [-24.5, 14.5, 21.25, 9.75]}
  - name: "split 13"
    op: split
    attrs: {sections: [-1, -1], axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [17.25, -18.25, -22.0, -24.0, -20.25, 11.5, -13.0, -19.75]}
      SectionsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [17.25, -18.25, -22.0, -20.25, 11.5, -13.0]}
        - {dtype: float32, shape: [2, 1], values: [-24.0, -19.75]}
  - name: "split 14"
    op: split
    attrs: {num: 2}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-24.0, -17.75, -10.75, 19.0, 1.0]}
    error: true
  - name: "split 15"
    op: split
    attrs: {sections: [2, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, 8.75, 23.5, 23.75, 9.5]}
    error: true
  - name: "split 16"
    op: split
    attrs: {sections: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-20.5, -24.75, 11.5, -19.0, 22.25]}
    error: true
  - name: "split 17"
    op: split
    attrs: {sections: [6, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-1.5, 7.5, 12.5, -0.5, 24.25]}
    error: true
  - name: "split 18"
    op: split
    attrs: {num: 2, axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [12.0, -3.0, -18.0, 5.0]}
    error: true
