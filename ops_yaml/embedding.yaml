op: embedding
doc: >-
  Looks up rows of the table x. An index equal to padding_index gives zeros. Unlike in gather, any
  other negative index is an error.
inputs: {x: Tensor, index: Tensor}
attrs:
  padding_index: int?
infer:
  - index_dtype: index_type(index)
  - require: x.rank() == 2
outputs:
  out: {shape: "splice(x.shape, 0, 1, index.shape)", dtype: x.dtype}
kernels: {cpu: any, strided: x}
exact: true
examples:
  - {x: "float32[5, 3]", index: "int64[2, 4] < 5"}
  - {x: "float32[5, 3]", index: "int32[9] < 5", padding_index: 2}
legacy:
  # Exporters leave remote_prefetch on; a look-up is remote only where epmap names servers.
  - op: lookup_table_v2
    rewrite: minus_one_pads_nothing
    args: {x: in.W, index: in.Ids, padding_index: attr.padding_idx}
    outputs: {out: Out}
    expect: {is_distributed: false, epmap: []}
    ignore: [is_sparse, remote_prefetch, table_names, height_sections, trainer_id, slot]
  - op: lookup_table
    rewrite: ids_in_a_column
    args: {x: in.W, index: in.Ids, padding_index: attr.padding_idx}
    outputs: {out: Out}
    expect: {is_distributed: false, epmap: []}
    ignore: [is_sparse, remote_prefetch, table_names, height_sections, trainer_id, slot, is_test,
             grad_inplace, entry, entry_config, table_class]
