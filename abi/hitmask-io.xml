<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libhitmask-io.so.1'>
  <elf-function-symbols>
    <elf-symbol name='hm_atlas_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_find_animation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_find_frame' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_find_slice' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_frame_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_load_grid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_atlas_load_with' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_default_load_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_file_identify' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_frame_to_pixels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_image_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_image_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_image_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_image_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_cell_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_find_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_get_cell' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_load_with' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_map_pick_cell' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_map' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_map_object' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_create_from_map_with' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_mask_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_properties_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='atlas.c' language='LANG_C11'>
    <enum-decl name='hm_playback' id='2e7c6171'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_PLAY_FORWARD' value='0'/>
      <enumerator name='HM_PLAY_REVERSE' value='1'/>
      <enumerator name='HM_PLAY_PING_PONG' value='2'/>
      <enumerator name='HM_PLAY_PING_PONG_REVERSE' value='3'/>
    </enum-decl>
    <class-decl name='hm_animation' size-in-bits='192' is-struct='yes' visibility='default' id='4a370b13'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='last' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='playback' type-id='d5a461ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='repeat' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_atlas' size-in-bits='896' is-struct='yes' visibility='default' id='71f441d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='frames' type-id='485d47fc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='frame_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pages' type-id='03e2c3b2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='page_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='animations' type-id='c2f69873' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='animation_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='slices' type-id='c519bba7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='slice_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='paths' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='path_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='warnings' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='warning_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='layers' type-id='3e2442cc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='layer_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='has_browser_timing' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_atlas_layer' size-in-bits='192' is-struct='yes' visibility='default' id='f0445df8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='parent' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='is_group' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='168'>
        <var-decl name='visible' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_atlas_options' size-in-bits='576' is-struct='yes' visibility='default' id='51e476c3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='layers' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layer_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='slice' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_sheet_grid' size-in-bits='128' is-struct='yes' visibility='default' id='94b70eb7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cell_width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='cell_height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='margin' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='spacing' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_slice' size-in-bits='512' is-struct='yes' visibility='default' id='6cedd743'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='frame' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='bounds' type-id='9296c273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='center' type-id='9296c273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='has_pivot' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='pivot' type-id='87309044' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='hm_animation' type-id='4a370b13' id='d7e2e6f2'/>
    <typedef-decl name='hm_atlas' type-id='71f441d2' id='ad870793'/>
    <typedef-decl name='hm_atlas_layer' type-id='f0445df8' id='c91c8a91'/>
    <typedef-decl name='hm_atlas_options' type-id='51e476c3' id='3021fe5a'/>
    <typedef-decl name='hm_playback' type-id='2e7c6171' id='d5a461ed'/>
    <typedef-decl name='hm_sheet_grid' type-id='94b70eb7' id='67afb0b8'/>
    <typedef-decl name='hm_slice' type-id='6cedd743' id='91411fde'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='384' id='81cc5708'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='d7e2e6f2' const='yes' id='afc9fe02'/>
    <pointer-type-def type-id='afc9fe02' size-in-bits='64' id='e2fb18f8'/>
    <qualified-type-def type-id='e2fb18f8' const='yes' id='40e0d98b'/>
    <pointer-type-def type-id='40e0d98b' size-in-bits='64' id='c2f69873'/>
    <qualified-type-def type-id='ad870793' const='yes' id='381d3443'/>
    <pointer-type-def type-id='381d3443' size-in-bits='64' id='bef9814b'/>
    <qualified-type-def type-id='c91c8a91' const='yes' id='4df3d021'/>
    <pointer-type-def type-id='4df3d021' size-in-bits='64' id='c1d08151'/>
    <qualified-type-def type-id='c1d08151' const='yes' id='3202a1ae'/>
    <pointer-type-def type-id='3202a1ae' size-in-bits='64' id='3e2442cc'/>
    <qualified-type-def type-id='3021fe5a' const='yes' id='1283bdca'/>
    <pointer-type-def type-id='1283bdca' size-in-bits='64' id='0563e7a0'/>
    <qualified-type-def type-id='117e05e1' const='yes' id='a12985be'/>
    <pointer-type-def type-id='a12985be' size-in-bits='64' id='485d47fc'/>
    <qualified-type-def type-id='25dcc6df' const='yes' id='b0bfc4ec'/>
    <pointer-type-def type-id='b0bfc4ec' size-in-bits='64' id='03e2c3b2'/>
    <qualified-type-def type-id='67afb0b8' const='yes' id='8bc26d88'/>
    <pointer-type-def type-id='8bc26d88' size-in-bits='64' id='a5129606'/>
    <qualified-type-def type-id='91411fde' const='yes' id='639a41ee'/>
    <pointer-type-def type-id='639a41ee' size-in-bits='64' id='8fd5878c'/>
    <qualified-type-def type-id='8fd5878c' const='yes' id='1930fa37'/>
    <pointer-type-def type-id='1930fa37' size-in-bits='64' id='c519bba7'/>
    <pointer-type-def type-id='ad870793' size-in-bits='64' id='9a771200'/>
    <function-decl name='hm_atlas_load_with' mangled-name='hm_atlas_load_with' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_load_with'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0563e7a0'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='9a771200'/>
    </function-decl>
    <function-decl name='hm_atlas_load' mangled-name='hm_atlas_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='9a771200'/>
    </function-decl>
    <function-decl name='hm_atlas_load_grid' mangled-name='hm_atlas_load_grid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_load_grid'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a5129606'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='9a771200'/>
    </function-decl>
    <function-decl name='hm_atlas_destroy' mangled-name='hm_atlas_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_destroy'>
      <parameter type-id='9a771200'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_atlas_find_frame' mangled-name='hm_atlas_find_frame' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_find_frame'>
      <parameter type-id='bef9814b'/>
      <parameter type-id='80f4b756'/>
      <return type-id='117e05e1'/>
    </function-decl>
    <function-decl name='hm_atlas_find_animation' mangled-name='hm_atlas_find_animation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_find_animation'>
      <parameter type-id='bef9814b'/>
      <parameter type-id='80f4b756'/>
      <return type-id='e2fb18f8'/>
    </function-decl>
    <function-decl name='hm_atlas_find_slice' mangled-name='hm_atlas_find_slice' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_find_slice'>
      <parameter type-id='bef9814b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='8fd5878c'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='playback.c' language='LANG_C11'>
    <pointer-type-def type-id='c894953d' size-in-bits='64' id='d8e6b335'/>
    <function-decl name='hm_atlas_frame_at' mangled-name='hm_atlas_frame_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_atlas_frame_at'>
      <parameter type-id='bef9814b'/>
      <parameter type-id='e2fb18f8'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='d8e6b335'/>
      <return type-id='117e05e1'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='document.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <enum-decl name='hm_file_kind' id='a8e737d1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_FILE_IMAGE' value='0'/>
      <enumerator name='HM_FILE_ATLAS' value='1'/>
      <enumerator name='HM_FILE_MAP' value='2'/>
    </enum-decl>
    <enum-decl name='hm_status' id='654f7552'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_OK' value='0'/>
      <enumerator name='HM_INVALID_ARGUMENT' value='1'/>
      <enumerator name='HM_OUT_OF_MEMORY' value='2'/>
      <enumerator name='HM_OVER_LIMIT' value='3'/>
      <enumerator name='HM_STALE_BODY' value='4'/>
      <enumerator name='HM_BAD_FILE' value='5'/>
    </enum-decl>
    <class-decl name='hm_error' size-in-bits='2080' is-struct='yes' visibility='default' id='04c93773'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='f6a3876e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='message' type-id='d1617432' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_error' type-id='04c93773' id='ea105372'/>
    <typedef-decl name='hm_file_kind' type-id='a8e737d1' id='017cf5dd'/>
    <typedef-decl name='hm_status' type-id='654f7552' id='f6a3876e'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <qualified-type-def type-id='5b2b0e3c' const='yes' id='d920d1ac'/>
    <pointer-type-def type-id='d920d1ac' size-in-bits='64' id='54a9d5f2'/>
    <pointer-type-def type-id='ea105372' size-in-bits='64' id='97d04a53'/>
    <pointer-type-def type-id='017cf5dd' size-in-bits='64' id='be2d4ce6'/>
    <function-decl name='hm_file_identify' mangled-name='hm_file_identify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_file_identify'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='be2d4ce6'/>
      <parameter type-id='97d04a53'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='extractor.c' language='LANG_C11'>
    <enum-decl name='hm_format' id='d1f02cb3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_RGBA8' value='0'/>
      <enumerator name='HM_BGRA8' value='1'/>
      <enumerator name='HM_ARGB8' value='2'/>
      <enumerator name='HM_ABGR8' value='3'/>
      <enumerator name='HM_RGB8' value='4'/>
      <enumerator name='HM_ALPHA8' value='5'/>
    </enum-decl>
    <enum-decl name='hm_shape_kind' id='66eccfe0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_SHAPE_NONE' value='0'/>
      <enumerator name='HM_SHAPE_MASK' value='1'/>
      <enumerator name='HM_SHAPE_ROUNDED_BOX' value='2'/>
    </enum-decl>
    <class-decl name='hm_frame' size-in-bits='1024' is-struct='yes' visibility='default' id='5ab261d0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='index' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='shape' type-id='23fbb079' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='page' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='source' type-id='9296c273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='quarter_turns' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='trim' type-id='9296c273' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='duration' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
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
    <class-decl name='hm_page' size-in-bits='320' is-struct='yes' visibility='default' id='f905cba0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='image' type-id='e83ff071' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_shape' size-in-bits='448' is-struct='yes' visibility='default' id='6ead1b34'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='86b5f564' visibility='default'/>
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
    <class-decl name='hm_vec2' size-in-bits='128' is-struct='yes' visibility='default' id='683f91d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_format' type-id='d1f02cb3' id='16bb87d7'/>
    <typedef-decl name='hm_frame' type-id='5ab261d0' id='fca269c1'/>
    <typedef-decl name='hm_image' type-id='f957fc10' id='e83ff071'/>
    <typedef-decl name='hm_page' type-id='f905cba0' id='91018f3f'/>
    <typedef-decl name='hm_shape' type-id='6ead1b34' id='23fbb079'/>
    <typedef-decl name='hm_shape_kind' type-id='66eccfe0' id='86b5f564'/>
    <typedef-decl name='hm_texel_rect' type-id='4d5b73f0' id='9296c273'/>
    <typedef-decl name='hm_vec2' type-id='683f91d7' id='87309044'/>
    <typedef-decl name='ptrdiff_t' type-id='95e97e5f' id='fc84bffe'/>
    <qualified-type-def type-id='fca269c1' const='yes' id='3af95311'/>
    <pointer-type-def type-id='3af95311' size-in-bits='64' id='117e05e1'/>
    <qualified-type-def type-id='91018f3f' const='yes' id='ec63a52f'/>
    <pointer-type-def type-id='ec63a52f' size-in-bits='64' id='25dcc6df'/>
    <function-decl name='hm_frame_to_pixels' mangled-name='hm_frame_to_pixels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_frame_to_pixels'>
      <parameter type-id='117e05e1'/>
      <parameter type-id='25dcc6df'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='fc84bffe'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='image.c' language='LANG_C11'>
    <pointer-type-def type-id='e83ff071' size-in-bits='64' id='214c1856'/>
    <function-decl name='hm_mask_load' mangled-name='hm_mask_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_mask_load_memory' mangled-name='hm_mask_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_load_memory'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_image_load' mangled-name='hm_image_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_image_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='214c1856'/>
    </function-decl>
    <function-decl name='hm_image_load_memory' mangled-name='hm_image_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_image_load_memory'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='214c1856'/>
    </function-decl>
    <function-decl name='hm_image_destroy' mangled-name='hm_image_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_image_destroy'>
      <parameter type-id='214c1856'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='png_write.c' language='LANG_C11'>
    <qualified-type-def type-id='e83ff071' const='yes' id='4ad39fa1'/>
    <pointer-type-def type-id='4ad39fa1' size-in-bits='64' id='562427d1'/>
    <function-decl name='hm_image_save' mangled-name='hm_image_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_image_save'>
      <parameter type-id='562427d1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='97d04a53'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='load.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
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
    <class-decl name='hm_file' size-in-bits='192' is-struct='yes' visibility='default' id='6f612e45'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_file_reader' size-in-bits='192' is-struct='yes' visibility='default' id='6e39ac11'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='open' type-id='5ee26975' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='close' type-id='4d07a8a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_load_def' size-in-bits='1216' is-struct='yes' visibility='default' id='12af8c43'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='mask' type-id='c8bbf2c8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reader' type-id='b807ab58' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='keep_pixels' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='max_file_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='max_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='max_pixels' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='max_cells' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='progress' type-id='cb96d890' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='progress_context' type-id='eaa32e2f' visibility='default'/>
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
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='hm_allocator' type-id='28dcd0f4' id='91be22b9'/>
    <typedef-decl name='hm_file' type-id='6f612e45' id='57c9c332'/>
    <typedef-decl name='hm_file_reader' type-id='6e39ac11' id='b807ab58'/>
    <typedef-decl name='hm_load_def' type-id='12af8c43' id='5b2b0e3c'/>
    <typedef-decl name='hm_mask_def' type-id='71ac7bf7' id='c8bbf2c8'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='df046569' size-in-bits='64' id='5ee26975'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='57c9c332' const='yes' id='86961c02'/>
    <pointer-type-def type-id='86961c02' size-in-bits='64' id='064e52f8'/>
    <pointer-type-def type-id='57c9c332' size-in-bits='64' id='ee3f6435'/>
    <pointer-type-def type-id='b9f08a56' size-in-bits='64' id='cb96d890'/>
    <pointer-type-def type-id='f4d0cd6d' size-in-bits='64' id='4d07a8a1'/>
    <pointer-type-def type-id='1a81754c' size-in-bits='64' id='242fa526'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='7deeca6c' size-in-bits='64' id='c9bbbd5e'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='hm_default_load_def' mangled-name='hm_default_load_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_load_def'>
      <return type-id='5b2b0e3c'/>
    </function-decl>
    <function-type size-in-bits='64' id='df046569'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ee3f6435'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='b9f08a56'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f4d0cd6d'>
      <parameter type-id='064e52f8'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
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
  <abi-instr address-size='64' path='map.c' language='LANG_C11'>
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
    <enum-decl name='hm_map_layer_kind' id='acdab42f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_MAP_LAYER_TILES' value='0'/>
      <enumerator name='HM_MAP_LAYER_OBJECTS' value='1'/>
      <enumerator name='HM_MAP_LAYER_IMAGE' value='2'/>
    </enum-decl>
    <enum-decl name='hm_map_object_kind' id='cd21eceb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_MAP_OBJECT_RECTANGLE' value='0'/>
      <enumerator name='HM_MAP_OBJECT_ELLIPSE' value='1'/>
      <enumerator name='HM_MAP_OBJECT_CAPSULE' value='2'/>
      <enumerator name='HM_MAP_OBJECT_POLYGON' value='3'/>
      <enumerator name='HM_MAP_OBJECT_POLYLINE' value='4'/>
      <enumerator name='HM_MAP_OBJECT_POINT' value='5'/>
      <enumerator name='HM_MAP_OBJECT_TILE' value='6'/>
      <enumerator name='HM_MAP_OBJECT_TEXT' value='7'/>
      <enumerator name='HM_MAP_OBJECT_UNKNOWN' value='8'/>
    </enum-decl>
    <enum-decl name='hm_map_orientation' id='19f6311f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_MAP_ORTHOGONAL' value='0'/>
      <enumerator name='HM_MAP_ISOMETRIC' value='1'/>
      <enumerator name='HM_MAP_STAGGERED' value='2'/>
      <enumerator name='HM_MAP_HEXAGONAL' value='3'/>
    </enum-decl>
    <class-decl name='hm_map' size-in-bits='1344' is-struct='yes' visibility='default' id='b2d07b1b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='column_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='row_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cell_width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='cell_height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='layers' type-id='0523beb1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='layer_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='objects' type-id='65539425' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='object_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tiles' type-id='123b0766' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='tile_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='pages' type-id='03e2c3b2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='page_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='paths' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='path_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='warnings' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='warning_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='type' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='properties' type-id='708b0829' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='level_names' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='level_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='level' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='all_layers' type-id='0523beb1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='all_layer_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='orientation' type-id='97638b13' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='staggers_columns' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1288'>
        <var-decl name='staggers_even' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='hex_side' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_map_cell' size-in-bits='128' is-struct='yes' visibility='default' id='e8ae6100'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='column' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='row' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tile' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='flip' type-id='47b5ee9f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_map_layer' size-in-bits='768' is-struct='yes' visibility='default' id='63d63e29'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='visible' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cells' type-id='3e13c40b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='cell_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='type' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='properties' type-id='708b0829' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='cell_width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='cell_height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='kind' type-id='638cecdb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='first_object' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='object_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='frame' type-id='117e05e1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_map_object' size-in-bits='1472' is-struct='yes' visibility='default' id='449f109b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='layer_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='id' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='tile' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='visible' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='shape' type-id='23fbb079' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='pose' type-id='62fc6251' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='properties' type-id='708b0829' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='kind' type-id='190cea37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='size' type-id='87309044' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='points' type-id='494f645a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='point_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_map_options' size-in-bits='576' is-struct='yes' visibility='default' id='20e2d252'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='level' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='solid_values' type-id='6d60f45d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='solid_value_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='auto_tiles' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='168'>
        <var-decl name='collision_shapes' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='176'>
        <var-decl name='all_layers' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_map_tile' size-in-bits='384' is-struct='yes' visibility='default' id='303d3e18'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='local_id' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tileset_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frame' type-id='117e05e1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='types' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='type_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='properties' type-id='708b0829' visibility='default'/>
      </data-member>
    </class-decl>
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
    <typedef-decl name='hm_flip' type-id='a9ed6bab' id='47b5ee9f'/>
    <typedef-decl name='hm_map' type-id='b2d07b1b' id='03b02b0a'/>
    <typedef-decl name='hm_map_cell' type-id='e8ae6100' id='f9410273'/>
    <typedef-decl name='hm_map_layer' type-id='63d63e29' id='5a5e1f60'/>
    <typedef-decl name='hm_map_layer_kind' type-id='acdab42f' id='638cecdb'/>
    <typedef-decl name='hm_map_object' type-id='449f109b' id='77ae9bec'/>
    <typedef-decl name='hm_map_object_kind' type-id='cd21eceb' id='190cea37'/>
    <typedef-decl name='hm_map_options' type-id='20e2d252' id='3152a8ab'/>
    <typedef-decl name='hm_map_orientation' type-id='19f6311f' id='97638b13'/>
    <typedef-decl name='hm_map_tile' type-id='303d3e18' id='11e3e27b'/>
    <typedef-decl name='hm_pose' type-id='21b6b01a' id='62fc6251'/>
    <typedef-decl name='hm_properties' type-id='f695fc22' id='2346bd29'/>
    <qualified-type-def type-id='f9410273' const='yes' id='93be9e83'/>
    <pointer-type-def type-id='93be9e83' size-in-bits='64' id='3e13c40b'/>
    <qualified-type-def type-id='5a5e1f60' const='yes' id='1bea2dd0'/>
    <pointer-type-def type-id='1bea2dd0' size-in-bits='64' id='eba6608e'/>
    <qualified-type-def type-id='eba6608e' const='yes' id='74277901'/>
    <pointer-type-def type-id='74277901' size-in-bits='64' id='0523beb1'/>
    <qualified-type-def type-id='77ae9bec' const='yes' id='d5c84f5c'/>
    <pointer-type-def type-id='d5c84f5c' size-in-bits='64' id='005516c2'/>
    <qualified-type-def type-id='005516c2' const='yes' id='7c80864d'/>
    <pointer-type-def type-id='7c80864d' size-in-bits='64' id='65539425'/>
    <qualified-type-def type-id='3152a8ab' const='yes' id='b876d53b'/>
    <pointer-type-def type-id='b876d53b' size-in-bits='64' id='741169c3'/>
    <qualified-type-def type-id='11e3e27b' const='yes' id='ea12fceb'/>
    <pointer-type-def type-id='ea12fceb' size-in-bits='64' id='3ce3e3d3'/>
    <qualified-type-def type-id='3ce3e3d3' const='yes' id='57dc92e8'/>
    <pointer-type-def type-id='57dc92e8' size-in-bits='64' id='123b0766'/>
    <qualified-type-def type-id='2346bd29' const='yes' id='8854d4f9'/>
    <pointer-type-def type-id='8854d4f9' size-in-bits='64' id='708b0829'/>
    <qualified-type-def type-id='87309044' const='yes' id='4291aa54'/>
    <pointer-type-def type-id='4291aa54' size-in-bits='64' id='494f645a'/>
    <qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
    <pointer-type-def type-id='2448a865' size-in-bits='64' id='6d60f45d'/>
    <pointer-type-def type-id='03b02b0a' size-in-bits='64' id='ccdbc21b'/>
    <class-decl name='hm_properties' is-struct='yes' visibility='default' is-declaration-only='yes' id='f695fc22'/>
    <function-decl name='hm_map_load' mangled-name='hm_map_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='ccdbc21b'/>
    </function-decl>
    <function-decl name='hm_map_load_with' mangled-name='hm_map_load_with' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_load_with'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='741169c3'/>
      <parameter type-id='54a9d5f2'/>
      <parameter type-id='97d04a53'/>
      <return type-id='ccdbc21b'/>
    </function-decl>
    <function-decl name='hm_map_destroy' mangled-name='hm_map_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_destroy'>
      <parameter type-id='ccdbc21b'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='properties.c' language='LANG_C11'>
    <enum-decl name='hm_property_kind' id='88f1c1a4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HM_PROPERTY_TEXT' value='0'/>
      <enumerator name='HM_PROPERTY_BOOL' value='1'/>
      <enumerator name='HM_PROPERTY_INT' value='2'/>
      <enumerator name='HM_PROPERTY_FLOAT' value='3'/>
      <enumerator name='HM_PROPERTY_COLOR' value='4'/>
      <enumerator name='HM_PROPERTY_FILE' value='5'/>
      <enumerator name='HM_PROPERTY_OBJECT' value='6'/>
      <enumerator name='HM_PROPERTY_CLASS' value='7'/>
      <enumerator name='HM_PROPERTY_LIST' value='8'/>
    </enum-decl>
    <class-decl name='hm_property' size-in-bits='384' is-struct='yes' visibility='default' id='c773d592'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='f0032c50' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='number' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='members' type-id='708b0829' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_property' type-id='c773d592' id='5f6cc2b5'/>
    <typedef-decl name='hm_property_kind' type-id='88f1c1a4' id='f0032c50'/>
    <qualified-type-def type-id='5f6cc2b5' const='yes' id='04dd63c5'/>
    <pointer-type-def type-id='04dd63c5' size-in-bits='64' id='9784513d'/>
    <function-decl name='hm_properties_find' mangled-name='hm_properties_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_properties_find'>
      <parameter type-id='708b0829'/>
      <parameter type-id='80f4b756'/>
      <return type-id='9784513d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='query.c' language='LANG_C11'>
    <class-decl name='hm_map_filter' size-in-bits='320' is-struct='yes' visibility='default' id='dd3471ee'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='property' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='accept' type-id='202ffd86' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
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
    <typedef-decl name='hm_map_filter' type-id='dd3471ee' id='89ebb9e9'/>
    <typedef-decl name='hm_rect' type-id='d12c175d' id='3ec39e52'/>
    <pointer-type-def type-id='ab0a7184' size-in-bits='64' id='202ffd86'/>
    <qualified-type-def type-id='03b02b0a' const='yes' id='efc1639a'/>
    <pointer-type-def type-id='efc1639a' size-in-bits='64' id='1d6fee10'/>
    <qualified-type-def type-id='89ebb9e9' const='yes' id='a349d4f9'/>
    <pointer-type-def type-id='a349d4f9' size-in-bits='64' id='e03a0829'/>
    <qualified-type-def type-id='3ec39e52' const='yes' id='ce5b74a2'/>
    <pointer-type-def type-id='ce5b74a2' size-in-bits='64' id='61f87218'/>
    <pointer-type-def type-id='87309044' size-in-bits='64' id='55c1567f'/>
    <function-decl name='hm_map_find_layer' mangled-name='hm_map_find_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_find_layer'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='hm_map_get_cell' mangled-name='hm_map_get_cell' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_get_cell'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f9410273'/>
    </function-decl>
    <function-decl name='hm_map_cell_bounds' mangled-name='hm_map_cell_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_cell_bounds'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f9410273'/>
      <return type-id='3ec39e52'/>
    </function-decl>
    <function-decl name='hm_map_pick_cell' mangled-name='hm_map_pick_cell' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_map_pick_cell'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='87309044'/>
      <return type-id='f9410273'/>
    </function-decl>
    <function-decl name='hm_mask_create_from_map' mangled-name='hm_mask_create_from_map' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_map'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='6d60f45d'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='61f87218'/>
      <parameter type-id='55c1567f'/>
      <parameter type-id='97d04a53'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_mask_create_from_map_with' mangled-name='hm_mask_create_from_map_with' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_map_with'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='6d60f45d'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='61f87218'/>
      <parameter type-id='e03a0829'/>
      <parameter type-id='55c1567f'/>
      <parameter type-id='97d04a53'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_mask_create_from_map_object' mangled-name='hm_mask_create_from_map_object' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_mask_create_from_map_object'>
      <parameter type-id='1d6fee10'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='55c1567f'/>
      <parameter type-id='97d04a53'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='ab0a7184'>
      <parameter type-id='3ce3e3d3'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
  </abi-instr>
</abi-corpus>
