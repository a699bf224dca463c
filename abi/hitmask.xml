<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libhitmask.so.1'>
  <elf-function-symbols>
    <elf-symbol name='hm_body_attach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_clear_character' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_collider' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_collider_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_detach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_first_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_group' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_is_enabled' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_is_valid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_local_pose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_move_by' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_move_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_move_to_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_parent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_pose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_scale_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_character' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_enabled' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_group' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_scale' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_set_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_teleport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_teleport_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_top_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_body_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_cell_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_column_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_from_image' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_layer_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_origin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_row_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_scan' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_buffer_to_image' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_canvas_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_canvas_draw_buffer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_canvas_draw_collider' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_canvas_draw_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_canvas_draw_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_canvas_draw_world' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_character_contacts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_character_drop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_character_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_character_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_clock_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_clock_fraction' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_collide' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_collider_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_collider_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_collider_to_texel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_collider_to_world' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_collider_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_body_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_buffer_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_channel_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_character_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_draw_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_filter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_mask_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_mover_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_outlines_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_pieces_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_pixels_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_world_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_distance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_begin_edits' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_carve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_centroid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_combine' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_combine_polygons' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_convolved' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_cropped' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_empty' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_flipped' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_bits' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_collider' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_colors' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_polygons' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_tiles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_grown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_overlap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_scaled' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_shrunk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_end_edits' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_fill' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_invert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_orientation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_overlap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_overlap_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_overlap_texel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_retain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_set_texels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_to_bits' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_to_pixels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mover_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mover_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_outlines_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_outlines_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_overlap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_overlap_area' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_overlap_region' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_pieces_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_pieces_create_islands' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_pieces_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_place_pose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_place_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_pose_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_raycast' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_bounding_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_bounding_circle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_capsule' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_circle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_mask' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_shape_spin_circle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_simd_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_snapshot_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_snapshot_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_snapshot_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_status_string' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_surface_normal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_sweep' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_add_rule' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_bodies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_cast_bullets' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_cast_bullets_with' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_move_bodies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_nearest' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_overlap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_pick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_raycast' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_raycast_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_surface_normal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_sweep' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_world_sweep_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='base.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='hm_status' id='654f7552'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_OK' value='0'/>
      <enumerator name='HM_INVALID_ARGUMENT' value='1'/>
      <enumerator name='HM_OUT_OF_MEMORY' value='2'/>
      <enumerator name='HM_OVER_LIMIT' value='3'/>
      <enumerator name='HM_STALE_BODY' value='4'/>
      <enumerator name='HM_BAD_FILE' value='5'/>
    </enum-decl>
    <class-decl name='hm_pose' size-in-bits='320' is-struct='yes' visibility='default' id='21b6b01a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='angle' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='scale' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_vec2' size-in-bits='128' is-struct='yes' visibility='default' id='683f91d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_pose' type-id='21b6b01a' id='62fc6251'/>
    <typedef-decl name='hm_status' type-id='654f7552' id='f6a3876e'/>
    <typedef-decl name='hm_vec2' type-id='683f91d7' id='87309044'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='hm_version' mangled-name='hm_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='hm_status_string' mangled-name='hm_status_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_status_string'>
      <parameter type-id='f6a3876e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='hm_pose_at' mangled-name='hm_pose_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_pose_at'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='62fc6251'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='clock.c' language='LANG_C11'>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='hm_clock' size-in-bits='192' is-struct='yes' visibility='default' id='7a444d2f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rate' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_ticks' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='remainder' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_clock' type-id='7a444d2f' id='53967a82'/>
    <qualified-type-def type-id='53967a82' const='yes' id='4a2fec72'/>
    <pointer-type-def type-id='4a2fec72' size-in-bits='64' id='21710e88'/>
    <pointer-type-def type-id='53967a82' size-in-bits='64' id='221ee3b7'/>
    <function-decl name='hm_default_clock' mangled-name='hm_default_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_clock'>
      <return type-id='53967a82'/>
    </function-decl>
    <function-decl name='hm_clock_advance' mangled-name='hm_clock_advance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_clock_advance'>
      <parameter type-id='221ee3b7'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_clock_fraction' mangled-name='hm_clock_fraction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_clock_fraction'>
      <parameter type-id='21710e88'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='buffer.c' language='LANG_C11'>
    <class-decl name='hm_buffer_def' size-in-bits='448' is-struct='yes' visibility='default' id='e8342731'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='coarseness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='layer_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='sampling' type-id='f6826279' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_buffer' type-id='a9c3edc1' id='42f12d9e'/>
    <typedef-decl name='hm_buffer_def' type-id='e8342731' id='81184702'/>
    <qualified-type-def type-id='42f12d9e' const='yes' id='6f72dc6e'/>
    <pointer-type-def type-id='6f72dc6e' size-in-bits='64' id='b5d0bf0c'/>
    <qualified-type-def type-id='81184702' const='yes' id='d351a5f2'/>
    <pointer-type-def type-id='d351a5f2' size-in-bits='64' id='81881308'/>
    <pointer-type-def type-id='42f12d9e' size-in-bits='64' id='da29a8c9'/>
    <function-decl name='hm_default_buffer_def' mangled-name='hm_default_buffer_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_buffer_def'>
      <return type-id='81184702'/>
    </function-decl>
    <function-decl name='hm_buffer_create' mangled-name='hm_buffer_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_create'>
      <parameter type-id='81881308'/>
      <parameter type-id='97d04a53'/>
      <return type-id='da29a8c9'/>
    </function-decl>
    <function-decl name='hm_buffer_destroy' mangled-name='hm_buffer_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_destroy'>
      <parameter type-id='da29a8c9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_buffer_column_count' mangled-name='hm_buffer_column_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_column_count'>
      <parameter type-id='b5d0bf0c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_buffer_row_count' mangled-name='hm_buffer_row_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_row_count'>
      <parameter type-id='b5d0bf0c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_buffer_layer_count' mangled-name='hm_buffer_layer_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_layer_count'>
      <parameter type-id='b5d0bf0c'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_buffer_cell_size' mangled-name='hm_buffer_cell_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_cell_size'>
      <parameter type-id='b5d0bf0c'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='hm_buffer_origin' mangled-name='hm_buffer_origin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_origin'>
      <parameter type-id='b5d0bf0c'/>
      <return type-id='87309044'/>
    </function-decl>
    <function-decl name='hm_buffer_clear' mangled-name='hm_buffer_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_clear'>
      <parameter type-id='da29a8c9'/>
      <parameter type-id='87309044'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_buffer_get' mangled-name='hm_buffer_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_get'>
      <parameter type-id='b5d0bf0c'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <class-decl name='hm_buffer' is-struct='yes' visibility='default' is-declaration-only='yes' id='a9c3edc1'/>
  </abi-instr>
  <abi-instr address-size='64' path='draw.c' language='LANG_C11'>
    <function-decl name='hm_buffer_draw' mangled-name='hm_buffer_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_draw'>
      <parameter type-id='da29a8c9'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='59eef27e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='image.c' language='LANG_C11'>
    <class-decl name='hm_channel_def' size-in-bits='96' is-struct='yes' visibility='default' id='dea69476'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first_layer' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='min_value' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='inverted' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_channel_def' type-id='dea69476' id='bf24471f'/>
    <qualified-type-def type-id='bf24471f' const='yes' id='ae53cb2f'/>
    <pointer-type-def type-id='ae53cb2f' size-in-bits='64' id='72e898df'/>
    <function-decl name='hm_default_channel_def' mangled-name='hm_default_channel_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_channel_def'>
      <return type-id='bf24471f'/>
    </function-decl>
    <function-decl name='hm_buffer_from_image' mangled-name='hm_buffer_from_image' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_from_image'>
      <parameter type-id='da29a8c9'/>
      <parameter type-id='562427d1'/>
      <parameter type-id='72e898df'/>
      <parameter type-id='97d04a53'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_buffer_to_image' mangled-name='hm_buffer_to_image' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_to_image'>
      <parameter type-id='b5d0bf0c'/>
      <parameter type-id='72e898df'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='fc84bffe'/>
      <parameter type-id='97d04a53'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='scan.c' language='LANG_C11'>
    <class-decl name='hm_scan' size-in-bits='448' is-struct='yes' visibility='default' id='1a6166fa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='area' type-id='3ec39e52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='layer' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='against' type-id='6d60f45d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='against_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='step' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_scan_hit' size-in-bits='192' is-struct='yes' visibility='default' id='e7db2420'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='layer' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_scan' type-id='1a6166fa' id='5cb6ea75'/>
    <typedef-decl name='hm_scan_hit' type-id='e7db2420' id='d412a49f'/>
    <qualified-type-def type-id='5cb6ea75' const='yes' id='7a9304a5'/>
    <pointer-type-def type-id='7a9304a5' size-in-bits='64' id='84702d1d'/>
    <qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
    <pointer-type-def type-id='2448a865' size-in-bits='64' id='6d60f45d'/>
    <pointer-type-def type-id='d412a49f' size-in-bits='64' id='59546076'/>
    <function-decl name='hm_buffer_scan' mangled-name='hm_buffer_scan' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_buffer_scan'>
      <parameter type-id='b5d0bf0c'/>
      <parameter type-id='84702d1d'/>
      <parameter type-id='59546076'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='bullets.c' language='LANG_C11'>
    <class-decl name='hm_bullet_options' size-in-bits='640' is-struct='yes' visibility='default' id='c4e19b22'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='radii' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='radius_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='groups' type-id='713a56f5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='group_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='stop_layers' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='skip_started_inside' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_bullets' size-in-bits='576' is-struct='yes' visibility='default' id='696305c8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='from_x' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='from_y' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='to_x' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='to_y' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='from_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='to_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='pierce' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_bullet_options' type-id='c4e19b22' id='15583bc1'/>
    <typedef-decl name='hm_bullets' type-id='696305c8' id='73145b3d'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <qualified-type-def type-id='15583bc1' const='yes' id='9ac52151'/>
    <pointer-type-def type-id='9ac52151' size-in-bits='64' id='1f53b4a1'/>
    <qualified-type-def type-id='73145b3d' const='yes' id='b0668f8d'/>
    <pointer-type-def type-id='b0668f8d' size-in-bits='64' id='587423e5'/>
    <qualified-type-def type-id='9c313c2d' const='yes' id='c3b7ba7d'/>
    <pointer-type-def type-id='c3b7ba7d' size-in-bits='64' id='713a56f5'/>
    <function-decl name='hm_world_cast_bullets' mangled-name='hm_world_cast_bullets' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_cast_bullets'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='587423e5'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='26af4fba'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_world_cast_bullets_with' mangled-name='hm_world_cast_bullets_with' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_cast_bullets_with'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='587423e5'/>
      <parameter type-id='1f53b4a1'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='26af4fba'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='calls.c' language='LANG_C11'>
    <class-decl name='hm_character_def' size-in-bits='1152' is-struct='yes' visibility='default' id='4a65864e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='mover' type-id='78ecc539' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='corner_correction' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_character_def' type-id='4a65864e' id='09e21743'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='384' id='81cc5708'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <qualified-type-def type-id='09e21743' const='yes' id='b9b976b3'/>
    <pointer-type-def type-id='b9b976b3' size-in-bits='64' id='f7f5b2db'/>
    <function-decl name='hm_default_character_def' mangled-name='hm_default_character_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_character_def'>
      <return type-id='09e21743'/>
    </function-decl>
    <function-decl name='hm_body_set_character' mangled-name='hm_body_set_character' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_character'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='f7f5b2db'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_clear_character' mangled-name='hm_body_clear_character' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_clear_character'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_character_move' mangled-name='hm_character_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_character_move'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='87309044'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_character_drop' mangled-name='hm_character_drop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_character_drop'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_character_state' mangled-name='hm_character_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_character_state'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='55c436b9'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='contacts.c' language='LANG_C11'>
    <enum-decl name='hm_side' id='fc3529bb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_SIDE_FLOOR' value='0'/>
      <enumerator name='HM_SIDE_WALL' value='1'/>
      <enumerator name='HM_SIDE_CEILING' value='2'/>
    </enum-decl>
    <class-decl name='hm_character_contact' size-in-bits='512' is-struct='yes' visibility='default' id='62fa1c59'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='side' type-id='dfb1c42f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='surface' type-id='908a13df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='texel' type-id='27a3e174' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_character_contact' type-id='62fa1c59' id='21d23260'/>
    <typedef-decl name='hm_side' type-id='fc3529bb' id='dfb1c42f'/>
    <pointer-type-def type-id='21d23260' size-in-bits='64' id='62a158d1'/>
    <function-decl name='hm_character_contacts' mangled-name='hm_character_contacts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_character_contacts'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='62a158d1'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='world_step.c' language='LANG_C11'>
    <function-decl name='hm_world_step' mangled-name='hm_world_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_step'>
      <parameter type-id='7eca2279'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='canvas.c' language='LANG_C11'>
    <class-decl name='hm_canvas' size-in-bits='384' is-struct='yes' visibility='default' id='19f039e7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='pixels' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='fc84bffe' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='zoom' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_canvas' type-id='19f039e7' id='0fcdf490'/>
    <qualified-type-def type-id='0fcdf490' const='yes' id='b8618460'/>
    <pointer-type-def type-id='b8618460' size-in-bits='64' id='8b83407e'/>
    <function-decl name='hm_canvas_clear' mangled-name='hm_canvas_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_canvas_clear'>
      <parameter type-id='8b83407e'/>
      <parameter type-id='8f92235e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_canvas_draw_line' mangled-name='hm_canvas_draw_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_canvas_draw_line'>
      <parameter type-id='8b83407e'/>
      <parameter type-id='87309044'/>
      <parameter type-id='87309044'/>
      <parameter type-id='8f92235e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_canvas_draw_rect' mangled-name='hm_canvas_draw_rect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_canvas_draw_rect'>
      <parameter type-id='8b83407e'/>
      <parameter type-id='3ec39e52'/>
      <parameter type-id='8f92235e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='fill.c' language='LANG_C11'>
    <function-decl name='hm_canvas_draw_collider' mangled-name='hm_canvas_draw_collider' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_canvas_draw_collider'>
      <parameter type-id='8b83407e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='8f92235e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='scene.c' language='LANG_C11'>
    <class-decl name='hm_draw_def' size-in-bits='2432' is-struct='yes' visibility='default' id='7dac3499'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='layer_colors' type-id='1c9c0bb1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='contact_color' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='parts' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='viewport' type-id='3ec39e52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='viewport_color' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_draw_def' type-id='7dac3499' id='eba757fa'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='2048' id='1c9c0bb1'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <qualified-type-def type-id='eba757fa' const='yes' id='90be652a'/>
    <pointer-type-def type-id='90be652a' size-in-bits='64' id='dbb8ff00'/>
    <function-decl name='hm_default_draw_def' mangled-name='hm_default_draw_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_draw_def'>
      <return type-id='eba757fa'/>
    </function-decl>
    <function-decl name='hm_canvas_draw_buffer' mangled-name='hm_canvas_draw_buffer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_canvas_draw_buffer'>
      <parameter type-id='8b83407e'/>
      <parameter type-id='dbb8ff00'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_canvas_draw_world' mangled-name='hm_canvas_draw_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_canvas_draw_world'>
      <parameter type-id='8b83407e'/>
      <parameter type-id='dbb8ff00'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='carve.c' language='LANG_C11'>
    <enum-decl name='hm_sampling' id='9dde3815'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_SAMPLE_ANY' value='0'/>
      <enumerator name='HM_SAMPLE_CENTER' value='1'/>
    </enum-decl>
    <class-decl name='hm_change' size-in-bits='192' is-struct='yes' visibility='default' id='315b3c4f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bounds' type-id='9296c273' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_change' type-id='315b3c4f' id='6f5a8b34'/>
    <typedef-decl name='hm_sampling' type-id='9dde3815' id='f6826279'/>
    <pointer-type-def type-id='6f5a8b34' size-in-bits='64' id='1f383ab7'/>
    <pointer-type-def type-id='27a3e174' size-in-bits='64' id='869141e1'/>
    <function-decl name='hm_mask_carve' mangled-name='hm_mask_carve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_carve'>
      <parameter type-id='25192e87'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='1f383ab7'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_add' mangled-name='hm_mask_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_add'>
      <parameter type-id='25192e87'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='1f383ab7'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_create_from_collider' mangled-name='hm_mask_create_from_collider' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_collider'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='f6826279'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='869141e1'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='convolve.c' language='LANG_C11'>
    <function-decl name='hm_mask_create_convolved' mangled-name='hm_mask_create_convolved' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_convolved'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='derive.c' language='LANG_C11'>
    <enum-decl name='hm_flip' id='a9ed6bab'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_FLIP_NONE' value='0'/>
      <enumerator name='HM_FLIP_X' value='1'/>
      <enumerator name='HM_FLIP_Y' value='2'/>
      <enumerator name='HM_FLIP_TURN_180' value='3'/>
      <enumerator name='HM_FLIP_DIAGONAL' value='4'/>
      <enumerator name='HM_FLIP_TURN_90' value='5'/>
      <enumerator name='HM_FLIP_TURN_270' value='6'/>
      <enumerator name='HM_FLIP_ANTIDIAGONAL' value='7'/>
    </enum-decl>
    <typedef-decl name='hm_flip' type-id='a9ed6bab' id='47b5ee9f'/>
    <function-decl name='hm_mask_create_cropped' mangled-name='hm_mask_create_cropped' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_cropped'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='9296c273'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_create_flipped' mangled-name='hm_mask_create_flipped' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_flipped'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='47b5ee9f'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_create_scaled' mangled-name='hm_mask_create_scaled' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_scaled'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_create_overlap' mangled-name='hm_mask_create_overlap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_overlap'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_overlap_texel' mangled-name='hm_mask_overlap_texel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_overlap_texel'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='869141e1'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='edit.c' language='LANG_C11'>
    <enum-decl name='hm_combine_mode' id='2c6cd9a9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_COMBINE_OR' value='0'/>
      <enumerator name='HM_COMBINE_AND' value='1'/>
      <enumerator name='HM_COMBINE_XOR' value='2'/>
      <enumerator name='HM_COMBINE_SUBTRACT' value='3'/>
      <enumerator name='HM_COMBINE_REPLACE' value='4'/>
    </enum-decl>
    <typedef-decl name='hm_combine_mode' type-id='2c6cd9a9' id='65dbe205'/>
    <qualified-type-def type-id='27a3e174' const='yes' id='54f93124'/>
    <pointer-type-def type-id='54f93124' size-in-bits='64' id='d248390a'/>
    <function-decl name='hm_mask_create_empty' mangled-name='hm_mask_create_empty' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_empty'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_create_copy' mangled-name='hm_mask_create_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_copy'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_set' mangled-name='hm_mask_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_set'>
      <parameter type-id='25192e87'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='c894953d'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_set_texels' mangled-name='hm_mask_set_texels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_set_texels'>
      <parameter type-id='25192e87'/>
      <parameter type-id='d248390a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='1f383ab7'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_fill' mangled-name='hm_mask_fill' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_fill'>
      <parameter type-id='25192e87'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_invert' mangled-name='hm_mask_invert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_invert'>
      <parameter type-id='25192e87'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_clear' mangled-name='hm_mask_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_clear'>
      <parameter type-id='25192e87'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_combine' mangled-name='hm_mask_combine' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_combine'>
      <parameter type-id='25192e87'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='65dbe205'/>
      <parameter type-id='1f383ab7'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='measure.c' language='LANG_C11'>
    <function-decl name='hm_mask_centroid' mangled-name='hm_mask_centroid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_centroid'>
      <parameter type-id='0d11186a'/>
      <return type-id='87309044'/>
    </function-decl>
    <function-decl name='hm_mask_orientation' mangled-name='hm_mask_orientation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_orientation'>
      <parameter type-id='0d11186a'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='hm_shape_spin_circle' mangled-name='hm_shape_spin_circle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_spin_circle'>
      <parameter type-id='23fbb079'/>
      <return type-id='23fbb079'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='morph.c' language='LANG_C11'>
    <function-decl name='hm_mask_create_grown' mangled-name='hm_mask_create_grown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_grown'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_create_shrunk' mangled-name='hm_mask_create_shrunk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_shrunk'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='outlines.c' language='LANG_C11'>
    <enum-decl name='hm_neighbors' id='548d7d7b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_NEIGHBORS_8' value='0'/>
      <enumerator name='HM_NEIGHBORS_4' value='1'/>
    </enum-decl>
    <class-decl name='hm_outlines' size-in-bits='128' is-struct='yes' visibility='default' id='679a65b4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='03205250' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_outlines_def' size-in-bits='384' is-struct='yes' visibility='default' id='96b27228'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tolerance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='neighbors' type-id='27127657' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='max_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_polygon' size-in-bits='128' is-struct='yes' visibility='default' id='5884127b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='points' type-id='494f645a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='parent' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_neighbors' type-id='548d7d7b' id='27127657'/>
    <typedef-decl name='hm_outlines' type-id='679a65b4' id='86a7d4d3'/>
    <typedef-decl name='hm_outlines_def' type-id='96b27228' id='8d5f32db'/>
    <typedef-decl name='hm_polygon' type-id='5884127b' id='99ca30aa'/>
    <qualified-type-def type-id='8d5f32db' const='yes' id='1b490d6b'/>
    <pointer-type-def type-id='1b490d6b' size-in-bits='64' id='34ffdd53'/>
    <qualified-type-def type-id='99ca30aa' const='yes' id='332f165a'/>
    <pointer-type-def type-id='332f165a' size-in-bits='64' id='03205250'/>
    <qualified-type-def type-id='87309044' const='yes' id='4291aa54'/>
    <pointer-type-def type-id='4291aa54' size-in-bits='64' id='494f645a'/>
    <pointer-type-def type-id='86a7d4d3' size-in-bits='64' id='4835abb2'/>
    <function-decl name='hm_default_outlines_def' mangled-name='hm_default_outlines_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_outlines_def'>
      <return type-id='8d5f32db'/>
    </function-decl>
    <function-decl name='hm_outlines_create' mangled-name='hm_outlines_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_outlines_create'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='34ffdd53'/>
      <parameter type-id='97d04a53'/>
      <return type-id='4835abb2'/>
    </function-decl>
    <function-decl name='hm_outlines_destroy' mangled-name='hm_outlines_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_outlines_destroy'>
      <parameter type-id='4835abb2'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='picture.c' language='LANG_C11'>
    <class-decl name='hm_color_range' size-in-bits='128' is-struct='yes' visibility='default' id='0bc3e724'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='low' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='high' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='baseline' type-id='562427d1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_pixels_def' size-in-bits='192' is-struct='yes' visibility='default' id='54b1c172'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='format' type-id='16bb87d7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='solid_color' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='empty_color' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='skip_solid' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='skip_empty' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='area' type-id='e1073b2b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_color_range' type-id='0bc3e724' id='93094021'/>
    <typedef-decl name='hm_pixels_def' type-id='54b1c172' id='b87fd365'/>
    <qualified-type-def type-id='93094021' const='yes' id='1d152071'/>
    <pointer-type-def type-id='1d152071' size-in-bits='64' id='2341ef41'/>
    <qualified-type-def type-id='b87fd365' const='yes' id='ba58b7f5'/>
    <pointer-type-def type-id='ba58b7f5' size-in-bits='64' id='38a9740d'/>
    <qualified-type-def type-id='9296c273' const='yes' id='204c3f23'/>
    <pointer-type-def type-id='204c3f23' size-in-bits='64' id='e1073b2b'/>
    <function-decl name='hm_mask_create_from_colors' mangled-name='hm_mask_create_from_colors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_colors'>
      <parameter type-id='562427d1'/>
      <parameter type-id='2341ef41'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_default_pixels_def' mangled-name='hm_default_pixels_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_pixels_def'>
      <return type-id='b87fd365'/>
    </function-decl>
    <function-decl name='hm_mask_to_pixels' mangled-name='hm_mask_to_pixels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_to_pixels'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='38a9740d'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='fc84bffe'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='pieces.c' language='LANG_C11'>
    <class-decl name='hm_anchors' size-in-bits='192' is-struct='yes' visibility='default' id='24f39f93'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='edges' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mask' type-id='0d11186a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='min_count' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_piece' size-in-bits='256' is-struct='yes' visibility='default' id='d01b0bcb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bounds' type-id='9296c273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='first' type-id='27a3e174' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_pieces' size-in-bits='128' is-struct='yes' visibility='default' id='529372a8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='215148f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_pieces_def' size-in-bits='448' is-struct='yes' visibility='default' id='336f26bc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='neighbors' type-id='27127657' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='min_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='area' type-id='e1073b2b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_anchors' type-id='24f39f93' id='95907902'/>
    <typedef-decl name='hm_piece' type-id='d01b0bcb' id='b17e71c6'/>
    <typedef-decl name='hm_pieces' type-id='529372a8' id='1f0cffef'/>
    <typedef-decl name='hm_pieces_def' type-id='336f26bc' id='380d3827'/>
    <qualified-type-def type-id='95907902' const='yes' id='87cf15b2'/>
    <pointer-type-def type-id='87cf15b2' size-in-bits='64' id='62fefe48'/>
    <qualified-type-def type-id='b17e71c6' const='yes' id='bc47fb96'/>
    <pointer-type-def type-id='bc47fb96' size-in-bits='64' id='215148f4'/>
    <qualified-type-def type-id='1f0cffef' const='yes' id='4a51897f'/>
    <pointer-type-def type-id='4a51897f' size-in-bits='64' id='535b30cf'/>
    <qualified-type-def type-id='380d3827' const='yes' id='266a6a17'/>
    <pointer-type-def type-id='266a6a17' size-in-bits='64' id='b6853e07'/>
    <pointer-type-def type-id='1f0cffef' size-in-bits='64' id='301c6f4e'/>
    <function-decl name='hm_default_pieces_def' mangled-name='hm_default_pieces_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_pieces_def'>
      <return type-id='380d3827'/>
    </function-decl>
    <function-decl name='hm_pieces_create' mangled-name='hm_pieces_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_pieces_create'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='b6853e07'/>
      <parameter type-id='97d04a53'/>
      <return type-id='301c6f4e'/>
    </function-decl>
    <function-decl name='hm_pieces_create_islands' mangled-name='hm_pieces_create_islands' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_pieces_create_islands'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='9296c273'/>
      <parameter type-id='62fefe48'/>
      <parameter type-id='b6853e07'/>
      <parameter type-id='97d04a53'/>
      <return type-id='301c6f4e'/>
    </function-decl>
    <function-decl name='hm_pieces_destroy' mangled-name='hm_pieces_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_pieces_destroy'>
      <parameter type-id='301c6f4e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_mask_create_from_piece' mangled-name='hm_mask_create_from_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_piece'>
      <parameter type-id='535b30cf'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='polygons.c' language='LANG_C11'>
    <function-decl name='hm_mask_create_from_polygons' mangled-name='hm_mask_create_from_polygons' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_polygons'>
      <parameter type-id='03205250'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f6826279'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='869141e1'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_combine_polygons' mangled-name='hm_mask_combine_polygons' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_combine_polygons'>
      <parameter type-id='25192e87'/>
      <parameter type-id='03205250'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f6826279'/>
      <parameter type-id='65dbe205'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='1f383ab7'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tiles.c' language='LANG_C11'>
    <class-decl name='hm_tile' size-in-bits='192' is-struct='yes' visibility='default' id='edabccff'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='mask' type-id='0d11186a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flip' type-id='47b5ee9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='offset' type-id='27a3e174' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_tile_grid' size-in-bits='384' is-struct='yes' visibility='default' id='f51896b0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tile_at' type-id='aa2b6c04' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='columns' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='rows' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='cell_width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='cell_height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='origin' type-id='27a3e174' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='trim' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_tile' type-id='edabccff' id='a385cc90'/>
    <typedef-decl name='hm_tile_grid' type-id='f51896b0' id='aea4c279'/>
    <qualified-type-def type-id='aea4c279' const='yes' id='67001bc9'/>
    <pointer-type-def type-id='67001bc9' size-in-bits='64' id='082be659'/>
    <pointer-type-def type-id='854e064a' size-in-bits='64' id='aa2b6c04'/>
    <function-decl name='hm_mask_create_from_tiles' mangled-name='hm_mask_create_from_tiles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_tiles'>
      <parameter type-id='082be659'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='869141e1'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-type size-in-bits='64' id='854e064a'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a385cc90'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='batch.c' language='LANG_C11'>
    <typedef-decl name='hm_mask' type-id='d6346a1f' id='5750b714'/>
    <pointer-type-def type-id='5750b714' size-in-bits='64' id='25192e87'/>
    <function-decl name='hm_mask_begin_edits' mangled-name='hm_mask_begin_edits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_begin_edits'>
      <parameter type-id='25192e87'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_mask_end_edits' mangled-name='hm_mask_end_edits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_end_edits'>
      <parameter type-id='25192e87'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <class-decl name='hm_mask' is-struct='yes' visibility='default' is-declaration-only='yes' id='d6346a1f'/>
  </abi-instr>
  <abi-instr address-size='64' path='mask.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='hm_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='28dcd0f4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='allocate' type-id='c9bbbd5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='242fa526' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_mask_def' size-in-bits='384' is-struct='yes' visibility='default' id='71ac7bf7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='min_alpha' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='use_color_key' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='color_key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='max_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_texel_rect' size-in-bits='128' is-struct='yes' visibility='default' id='4d5b73f0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='hm_allocator' type-id='28dcd0f4' id='91be22b9'/>
    <typedef-decl name='hm_mask_def' type-id='71ac7bf7' id='c8bbf2c8'/>
    <typedef-decl name='hm_texel_rect' type-id='4d5b73f0' id='9296c273'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='5750b714' const='yes' id='466df004'/>
    <pointer-type-def type-id='466df004' size-in-bits='64' id='0d11186a'/>
    <pointer-type-def type-id='1a81754c' size-in-bits='64' id='242fa526'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='7deeca6c' size-in-bits='64' id='c9bbbd5e'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='hm_default_mask_def' mangled-name='hm_default_mask_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_mask_def'>
      <return type-id='c8bbf2c8'/>
    </function-decl>
    <function-decl name='hm_mask_retain' mangled-name='hm_mask_retain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_retain'>
      <parameter type-id='0d11186a'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_destroy' mangled-name='hm_mask_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_destroy'>
      <parameter type-id='25192e87'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_mask_width' mangled-name='hm_mask_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_width'>
      <parameter type-id='0d11186a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_mask_height' mangled-name='hm_mask_height' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_height'>
      <parameter type-id='0d11186a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_mask_bounds' mangled-name='hm_mask_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_bounds'>
      <parameter type-id='0d11186a'/>
      <return type-id='9296c273'/>
    </function-decl>
    <function-decl name='hm_mask_count' mangled-name='hm_mask_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_count'>
      <parameter type-id='0d11186a'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='hm_mask_memory' mangled-name='hm_mask_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_memory'>
      <parameter type-id='0d11186a'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='hm_mask_get' mangled-name='hm_mask_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_get'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-type size-in-bits='64' id='1a81754c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7deeca6c'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='packed.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <class-decl name='hm_error' size-in-bits='2080' is-struct='yes' visibility='default' id='04c93773'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='f6a3876e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='message' type-id='d1617432' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_error' type-id='04c93773' id='ea105372'/>
    <typedef-decl name='ptrdiff_t' type-id='95e97e5f' id='fc84bffe'/>
    <qualified-type-def type-id='c8bbf2c8' const='yes' id='b61ed0d8'/>
    <pointer-type-def type-id='b61ed0d8' size-in-bits='64' id='a482ecf6'/>
    <pointer-type-def type-id='ea105372' size-in-bits='64' id='97d04a53'/>
    <function-decl name='hm_mask_create_from_bits' mangled-name='hm_mask_create_from_bits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_bits'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='fc84bffe'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
    <function-decl name='hm_mask_to_bits' mangled-name='hm_mask_to_bits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_to_bits'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='fc84bffe'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='pixels.c' language='LANG_C11'>
    <enum-decl name='hm_format' id='d1f02cb3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_RGBA8' value='0'/>
      <enumerator name='HM_BGRA8' value='1'/>
      <enumerator name='HM_ARGB8' value='2'/>
      <enumerator name='HM_ABGR8' value='3'/>
      <enumerator name='HM_RGB8' value='4'/>
      <enumerator name='HM_ALPHA8' value='5'/>
    </enum-decl>
    <class-decl name='hm_image' size-in-bits='256' is-struct='yes' visibility='default' id='f957fc10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='pixels' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='fc84bffe' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='format' type-id='16bb87d7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_format' type-id='d1f02cb3' id='16bb87d7'/>
    <typedef-decl name='hm_image' type-id='f957fc10' id='e83ff071'/>
    <qualified-type-def type-id='e83ff071' const='yes' id='4ad39fa1'/>
    <pointer-type-def type-id='4ad39fa1' size-in-bits='64' id='562427d1'/>
    <function-decl name='hm_mask_create' mangled-name='hm_mask_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create'>
      <parameter type-id='562427d1'/>
      <parameter type-id='a482ecf6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25192e87'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='strips.c' language='LANG_C11'>
    <function-decl name='hm_mask_overlap' mangled-name='hm_mask_overlap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_overlap'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_mask_overlap_count' mangled-name='hm_mask_overlap_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_overlap_count'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='0d11186a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9da381c4'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='settings.c' language='LANG_C11'>
    <class-decl name='hm_body' size-in-bits='64' is-struct='yes' visibility='default' id='2f566313'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_filter' size-in-bits='192' is-struct='yes' visibility='default' id='38168dd5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='layers' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='ignore' type-id='b79ff880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='group' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_mover' size-in-bits='2048' is-struct='yes' visibility='default' id='5f13cce0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shape' type-id='23fbb079' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='pose' type-id='62fc6251' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='velocity' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='on_floor' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='904'>
        <var-decl name='on_wall' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='912'>
        <var-decl name='on_ceiling' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='920'>
        <var-decl name='stuck' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='floor' type-id='908a13df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='wall' type-id='908a13df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='ceiling' type-id='908a13df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='carried' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_mover_def' size-in-bits='704' is-struct='yes' visibility='default' id='84dd5804'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='up' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_slope' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='step_height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='snap_distance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='roughness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max_push' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='filter' type-id='5b829c66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='one_way_layers' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_surface' size-in-bits='320' is-struct='yes' visibility='default' id='6a3b96e6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='body' type-id='b79ff880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='normal' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='hm_body' type-id='2f566313' id='b79ff880'/>
    <typedef-decl name='hm_filter' type-id='38168dd5' id='5b829c66'/>
    <typedef-decl name='hm_mover' type-id='5f13cce0' id='55c436b9'/>
    <typedef-decl name='hm_mover_def' type-id='84dd5804' id='78ecc539'/>
    <typedef-decl name='hm_surface' type-id='6a3b96e6' id='908a13df'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <function-decl name='hm_default_mover_def' mangled-name='hm_default_mover_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_mover_def'>
      <return type-id='78ecc539'/>
    </function-decl>
    <function-decl name='hm_mover_at' mangled-name='hm_mover_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mover_at'>
      <parameter type-id='23fbb079'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='55c436b9'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='area.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='768' id='9ecfdea9'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <enum-decl name='hm_shape_kind' id='66eccfe0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_SHAPE_NONE' value='0'/>
      <enumerator name='HM_SHAPE_MASK' value='1'/>
      <enumerator name='HM_SHAPE_ROUNDED_BOX' value='2'/>
    </enum-decl>
    <class-decl name='hm_collider' size-in-bits='1216' is-struct='yes' visibility='default' id='27b55767'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='internal' type-id='e7f43f72' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_region' size-in-bits='384' is-struct='yes' visibility='default' id='c4b26ee3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='area' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='centroid' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='normal' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_shape' size-in-bits='448' is-struct='yes' visibility='default' id='6ead1b34'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='86b5f564' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mask' type-id='0d11186a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pivot' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='size' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__anonymous_struct__' size-in-bits='1216' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f72'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shape' type-id='23fbb079' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='placement' type-id='9ecfdea9' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_collider' type-id='27b55767' id='6091f4f0'/>
    <typedef-decl name='hm_region' type-id='c4b26ee3' id='3c1d06e8'/>
    <typedef-decl name='hm_shape' type-id='6ead1b34' id='23fbb079'/>
    <typedef-decl name='hm_shape_kind' type-id='66eccfe0' id='86b5f564'/>
    <qualified-type-def type-id='6091f4f0' const='yes' id='c6de4a60'/>
    <pointer-type-def type-id='c6de4a60' size-in-bits='64' id='59eef27e'/>
    <pointer-type-def type-id='3c1d06e8' size-in-bits='64' id='0baf9e33'/>
    <function-decl name='hm_overlap_area' mangled-name='hm_overlap_area' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_overlap_area'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='hm_overlap_region' mangled-name='hm_overlap_region' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_overlap_region'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='0baf9e33'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='bounds.c' language='LANG_C11'>
    <class-decl name='hm_rect' size-in-bits='256' is-struct='yes' visibility='default' id='d12c175d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_rect' type-id='d12c175d' id='3ec39e52'/>
    <function-decl name='hm_collider_bounds' mangled-name='hm_collider_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_collider_bounds'>
      <parameter type-id='59eef27e'/>
      <return type-id='3ec39e52'/>
    </function-decl>
    <function-decl name='hm_shape_bounding_box' mangled-name='hm_shape_bounding_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_bounding_box'>
      <parameter type-id='23fbb079'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_shape_bounding_circle' mangled-name='hm_shape_bounding_circle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_bounding_circle'>
      <parameter type-id='23fbb079'/>
      <return type-id='23fbb079'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='collider.c' language='LANG_C11'>
    <class-decl name='hm_transform' size-in-bits='384' is-struct='yes' visibility='default' id='e7e26e7d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x_axis' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='y_axis' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='origin' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_transform' type-id='e7e26e7d' id='33be3a50'/>
    <qualified-type-def type-id='62fc6251' const='yes' id='c0892f61'/>
    <pointer-type-def type-id='c0892f61' size-in-bits='64' id='62f57311'/>
    <qualified-type-def type-id='33be3a50' const='yes' id='3a1f4140'/>
    <pointer-type-def type-id='3a1f4140' size-in-bits='64' id='e933f9de'/>
    <function-decl name='hm_shape_mask' mangled-name='hm_shape_mask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_mask'>
      <parameter type-id='0d11186a'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_shape_point' mangled-name='hm_shape_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_point'>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_shape_circle' mangled-name='hm_shape_circle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_circle'>
      <parameter type-id='a0eb0f08'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_shape_box' mangled-name='hm_shape_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_box'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_shape_capsule' mangled-name='hm_shape_capsule' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_shape_capsule'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_place' mangled-name='hm_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_place'>
      <parameter type-id='23fbb079'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='6091f4f0'/>
    </function-decl>
    <function-decl name='hm_place_pose' mangled-name='hm_place_pose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_place_pose'>
      <parameter type-id='23fbb079'/>
      <parameter type-id='62f57311'/>
      <return type-id='6091f4f0'/>
    </function-decl>
    <function-decl name='hm_place_transform' mangled-name='hm_place_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_place_transform'>
      <parameter type-id='23fbb079'/>
      <parameter type-id='e933f9de'/>
      <return type-id='6091f4f0'/>
    </function-decl>
    <function-decl name='hm_collider_shape' mangled-name='hm_collider_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_collider_shape'>
      <parameter type-id='59eef27e'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_collider_transform' mangled-name='hm_collider_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_collider_transform'>
      <parameter type-id='59eef27e'/>
      <return type-id='33be3a50'/>
    </function-decl>
    <function-decl name='hm_collider_to_texel' mangled-name='hm_collider_to_texel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_collider_to_texel'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='87309044'/>
      <return type-id='87309044'/>
    </function-decl>
    <function-decl name='hm_collider_to_world' mangled-name='hm_collider_to_world' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_collider_to_world'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='87309044'/>
      <return type-id='87309044'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='contact.c' language='LANG_C11'>
    <class-decl name='hm_contact' size-in-bits='320' is-struct='yes' visibility='default' id='02e1638d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='point' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='normal' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='depth' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_contact' type-id='02e1638d' id='bcec0198'/>
    <pointer-type-def type-id='bcec0198' size-in-bits='64' id='b431820d'/>
    <function-decl name='hm_collide' mangled-name='hm_collide' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_collide'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='b431820d'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='distance.c' language='LANG_C11'>
    <function-decl name='hm_distance' mangled-name='hm_distance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_distance'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='normal.c' language='LANG_C11'>
    <function-decl name='hm_surface_normal' mangled-name='hm_surface_normal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_surface_normal'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='87309044'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='87309044'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='overlap.c' language='LANG_C11'>
    <function-decl name='hm_overlap' mangled-name='hm_overlap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_overlap'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='59eef27e'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='dispatch.c' language='LANG_C11'>
    <function-decl name='hm_simd_name' mangled-name='hm_simd_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_simd_name'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='sweep.c' language='LANG_C11'>
    <class-decl name='hm_impact' size-in-bits='448' is-struct='yes' visibility='default' id='02b76e01'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='time' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='normal' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='started_inside' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='texel' type-id='27a3e174' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_motion' size-in-bits='192' is-struct='yes' visibility='default' id='7d95e729'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shift' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='turn' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_texel' size-in-bits='64' is-struct='yes' visibility='default' id='f870daa9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_impact' type-id='02b76e01' id='04fa8d76'/>
    <typedef-decl name='hm_motion' type-id='7d95e729' id='05fd6bae'/>
    <typedef-decl name='hm_texel' type-id='f870daa9' id='27a3e174'/>
    <qualified-type-def type-id='05fd6bae' const='yes' id='7d79039e'/>
    <pointer-type-def type-id='7d79039e' size-in-bits='64' id='3980d45c'/>
    <pointer-type-def type-id='04fa8d76' size-in-bits='64' id='ee375f69'/>
    <function-decl name='hm_sweep' mangled-name='hm_sweep' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_sweep'>
      <parameter type-id='59eef27e'/>
      <parameter type-id='3980d45c'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='3980d45c'/>
      <parameter type-id='ee375f69'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_raycast' mangled-name='hm_raycast' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_raycast'>
      <parameter type-id='87309044'/>
      <parameter type-id='87309044'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='ee375f69'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='body.c' language='LANG_C11'>
    <class-decl name='hm_body_def' size-in-bits='1024' is-struct='yes' visibility='default' id='3135281b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shape' type-id='23fbb079' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='pose' type-id='62fc6251' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='layer' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='group' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='disabled' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_body_def' type-id='3135281b' id='f4d264e4'/>
    <typedef-decl name='hm_world' type-id='a038f461' id='3d2800a0'/>
    <qualified-type-def type-id='f4d264e4' const='yes' id='12394eb4'/>
    <pointer-type-def type-id='12394eb4' size-in-bits='64' id='4e36c2ba'/>
    <pointer-type-def type-id='3d2800a0' size-in-bits='64' id='7eca2279'/>
    <function-decl name='hm_default_body_def' mangled-name='hm_default_body_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_body_def'>
      <return type-id='f4d264e4'/>
    </function-decl>
    <function-decl name='hm_body_create' mangled-name='hm_body_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_create'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='4e36c2ba'/>
      <parameter type-id='97d04a53'/>
      <return type-id='b79ff880'/>
    </function-decl>
    <function-decl name='hm_body_destroy' mangled-name='hm_body_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_destroy'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_set_shape' mangled-name='hm_body_set_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_shape'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='23fbb079'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_set_scale' mangled-name='hm_body_set_scale' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_scale'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='87309044'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_teleport' mangled-name='hm_body_teleport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_teleport'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='62f57311'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_teleport_transform' mangled-name='hm_body_teleport_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_teleport_transform'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='e933f9de'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_set_layer' mangled-name='hm_body_set_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_layer'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_set_enabled' mangled-name='hm_body_set_enabled' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_enabled'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='c894953d'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_set_group' mangled-name='hm_body_set_group' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_group'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_set_user_data' mangled-name='hm_body_set_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_set_user_data'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <class-decl name='hm_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='a038f461'/>
  </abi-instr>
  <abi-instr address-size='64' path='cast.c' language='LANG_C11'>
    <class-decl name='hm_hit' size-in-bits='640' is-struct='yes' visibility='default' id='5cc6388c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='index' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='body' type-id='b79ff880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='impact' type-id='04fa8d76' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_hit' type-id='5cc6388c' id='373fd239'/>
    <qualified-type-def type-id='5b829c66' const='yes' id='04705776'/>
    <pointer-type-def type-id='04705776' size-in-bits='64' id='58d985d4'/>
    <qualified-type-def type-id='3d2800a0' const='yes' id='a846f190'/>
    <pointer-type-def type-id='a846f190' size-in-bits='64' id='a1ae87ce'/>
    <pointer-type-def type-id='373fd239' size-in-bits='64' id='26af4fba'/>
    <function-decl name='hm_world_raycast' mangled-name='hm_world_raycast' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_raycast'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='87309044'/>
      <parameter type-id='87309044'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='26af4fba'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_world_raycast_all' mangled-name='hm_world_raycast_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_raycast_all'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='87309044'/>
      <parameter type-id='87309044'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='26af4fba'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_world_sweep' mangled-name='hm_world_sweep' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_sweep'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='3980d45c'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='26af4fba'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_world_sweep_all' mangled-name='hm_world_sweep_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_sweep_all'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='3980d45c'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='26af4fba'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='events.c' language='LANG_C11'>
    <enum-decl name='hm_phase' id='5b5ba747'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_PHASE_BEGIN' value='0'/>
      <enumerator name='HM_PHASE_STAY' value='1'/>
      <enumerator name='HM_PHASE_END' value='2'/>
    </enum-decl>
    <class-decl name='hm_event' size-in-bits='768' is-struct='yes' visibility='default' id='90ce3b19'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='phase' type-id='0474d89b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tag' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='a' type-id='b79ff880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='b' type-id='b79ff880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='a_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='b_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='impact' type-id='04fa8d76' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_events' size-in-bits='128' is-struct='yes' visibility='default' id='5ea787de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='78df9f12' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_event' type-id='90ce3b19' id='e0488f1c'/>
    <typedef-decl name='hm_events' type-id='5ea787de' id='8139cbbd'/>
    <typedef-decl name='hm_phase' type-id='5b5ba747' id='0474d89b'/>
    <qualified-type-def type-id='e0488f1c' const='yes' id='3e9e17cc'/>
    <pointer-type-def type-id='3e9e17cc' size-in-bits='64' id='78df9f12'/>
    <function-decl name='hm_world_events' mangled-name='hm_world_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_events'>
      <parameter type-id='a1ae87ce'/>
      <return type-id='8139cbbd'/>
    </function-decl>
    <function-decl name='hm_body_top_event' mangled-name='hm_body_top_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_top_event'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='78df9f12'/>
    </function-decl>
    <function-decl name='hm_body_first_event' mangled-name='hm_body_first_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_first_event'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='78df9f12'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='getters.c' language='LANG_C11'>
    <pointer-type-def type-id='b79ff880' size-in-bits='64' id='11dfdc73'/>
    <function-decl name='hm_body_is_valid' mangled-name='hm_body_is_valid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_is_valid'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_world_bodies' mangled-name='hm_world_bodies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_bodies'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='11dfdc73'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_body_parent' mangled-name='hm_body_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_parent'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='b79ff880'/>
    </function-decl>
    <function-decl name='hm_body_local_pose' mangled-name='hm_body_local_pose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_local_pose'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='62fc6251'/>
    </function-decl>
    <function-decl name='hm_body_pose' mangled-name='hm_body_pose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_pose'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='62fc6251'/>
    </function-decl>
    <function-decl name='hm_body_shape' mangled-name='hm_body_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_shape'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='23fbb079'/>
    </function-decl>
    <function-decl name='hm_body_collider' mangled-name='hm_body_collider' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_collider'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='6091f4f0'/>
    </function-decl>
    <function-decl name='hm_body_collider_at' mangled-name='hm_body_collider_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_collider_at'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='6091f4f0'/>
    </function-decl>
    <function-decl name='hm_body_motion' mangled-name='hm_body_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_motion'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='05fd6bae'/>
    </function-decl>
    <function-decl name='hm_body_layer' mangled-name='hm_body_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_layer'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_body_group' mangled-name='hm_body_group' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_group'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='hm_body_is_enabled' mangled-name='hm_body_is_enabled' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_is_enabled'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_body_user_data' mangled-name='hm_body_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_user_data'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='b79ff880'/>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='growth.c' language='LANG_C11'>
    <function-decl name='hm_body_scale_to' mangled-name='hm_body_scale_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_scale_to'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='87309044'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_move_to_transform' mangled-name='hm_body_move_to_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_move_to_transform'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='e933f9de'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='mover_step.c' language='LANG_C11'>
    <qualified-type-def type-id='78ecc539' const='yes' id='606f0309'/>
    <pointer-type-def type-id='606f0309' size-in-bits='64' id='f1c1f019'/>
    <pointer-type-def type-id='55c436b9' size-in-bits='64' id='62fc0586'/>
    <function-decl name='hm_mover_step' mangled-name='hm_mover_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mover_step'>
      <parameter type-id='62fc0586'/>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='f1c1f019'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='moves.c' language='LANG_C11'>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <class-decl name='hm_moves' size-in-bits='512' is-struct='yes' visibility='default' id='6013ce73'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bodies' type-id='a031742e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='y' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='angle' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='body_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='position_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='angle_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_moves' type-id='6013ce73' id='54c43526'/>
    <qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
    <pointer-type-def type-id='73f3791e' size-in-bits='64' id='bc47ccdc'/>
    <qualified-type-def type-id='b79ff880' const='yes' id='72d58ff0'/>
    <pointer-type-def type-id='72d58ff0' size-in-bits='64' id='a031742e'/>
    <qualified-type-def type-id='54c43526' const='yes' id='e736b916'/>
    <pointer-type-def type-id='e736b916' size-in-bits='64' id='37259974'/>
    <function-decl name='hm_body_move_to' mangled-name='hm_body_move_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_move_to'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='87309044'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_move_by' mangled-name='hm_body_move_by' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_move_by'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='87309044'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_world_move_bodies' mangled-name='hm_world_move_bodies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_move_bodies'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='37259974'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='nearby.c' language='LANG_C11'>
    <function-decl name='hm_world_pick' mangled-name='hm_world_pick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_pick'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='87309044'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='11dfdc73'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_world_overlap' mangled-name='hm_world_overlap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_overlap'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='11dfdc73'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='nearest.c' language='LANG_C11'>
    <class-decl name='hm_nearby' size-in-bits='320' is-struct='yes' visibility='default' id='ca60cebc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='body' type-id='b79ff880' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='distance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='point' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_nearby' type-id='ca60cebc' id='18c03f3f'/>
    <pointer-type-def type-id='18c03f3f' size-in-bits='64' id='07c3c4da'/>
    <function-decl name='hm_world_nearest' mangled-name='hm_world_nearest' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_nearest'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='58d985d4'/>
      <parameter type-id='07c3c4da'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='parts.c' language='LANG_C11'>
    <function-decl name='hm_body_attach' mangled-name='hm_body_attach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_attach'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='b79ff880'/>
      <parameter type-id='62f57311'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_body_detach' mangled-name='hm_body_detach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_body_detach'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='b79ff880'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='results.c' language='LANG_C11'>
    <function-decl name='hm_default_filter' mangled-name='hm_default_filter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_filter'>
      <return type-id='5b829c66'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='snapshot.c' language='LANG_C11'>
    <typedef-decl name='hm_snapshot' type-id='37a6681b' id='b5e71f10'/>
    <qualified-type-def type-id='b5e71f10' const='yes' id='6eae9920'/>
    <pointer-type-def type-id='6eae9920' size-in-bits='64' id='46daeabe'/>
    <pointer-type-def type-id='b5e71f10' size-in-bits='64' id='b61bbc6b'/>
    <class-decl name='hm_snapshot' is-struct='yes' visibility='default' is-declaration-only='yes' id='37a6681b'/>
    <function-decl name='hm_snapshot_create' mangled-name='hm_snapshot_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_snapshot_create'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='97d04a53'/>
      <return type-id='b61bbc6b'/>
    </function-decl>
    <function-decl name='hm_snapshot_update' mangled-name='hm_snapshot_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_snapshot_update'>
      <parameter type-id='b61bbc6b'/>
      <parameter type-id='a1ae87ce'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_snapshot_destroy' mangled-name='hm_snapshot_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_snapshot_destroy'>
      <parameter type-id='b61bbc6b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_world_restore' mangled-name='hm_world_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_restore'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='46daeabe'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='surface_normal.c' language='LANG_C11'>
    <function-decl name='hm_world_surface_normal' mangled-name='hm_world_surface_normal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_surface_normal'>
      <parameter type-id='a1ae87ce'/>
      <parameter type-id='87309044'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='58d985d4'/>
      <return type-id='87309044'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='world.c' language='LANG_C11'>
    <class-decl name='hm_job_system' size-in-bits='128' is-struct='yes' visibility='default' id='3014f446'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='run' type-id='d33aaaac' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_world_def' size-in-bits='384' is-struct='yes' visibility='default' id='b066c991'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='worker_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_events' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='job_system' type-id='5df0a7e9' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_job' type-id='7b5ced03' id='34c67227'/>
    <typedef-decl name='hm_job_system' type-id='3014f446' id='5df0a7e9'/>
    <typedef-decl name='hm_world_def' type-id='b066c991' id='45f355c4'/>
    <qualified-type-def type-id='45f355c4' const='yes' id='ddb0f194'/>
    <pointer-type-def type-id='ddb0f194' size-in-bits='64' id='bb8c8e1a'/>
    <pointer-type-def type-id='34c67227' size-in-bits='64' id='cd5db160'/>
    <pointer-type-def type-id='6deb96b2' size-in-bits='64' id='d33aaaac'/>
    <function-decl name='hm_default_world_def' mangled-name='hm_default_world_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_world_def'>
      <return type-id='45f355c4'/>
    </function-decl>
    <function-decl name='hm_world_create' mangled-name='hm_world_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_create'>
      <parameter type-id='bb8c8e1a'/>
      <parameter type-id='97d04a53'/>
      <return type-id='7eca2279'/>
    </function-decl>
    <function-decl name='hm_world_destroy' mangled-name='hm_world_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_destroy'>
      <parameter type-id='7eca2279'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_world_add_rule' mangled-name='hm_world_add_rule' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_world_add_rule'>
      <parameter type-id='7eca2279'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-type size-in-bits='64' id='6deb96b2'>
      <parameter type-id='cd5db160'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7b5ced03'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
