<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libhitmask-gl.so.1'>
  <elf-function-symbols>
    <elf-symbol name='hm_default_gl_pass_def' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_begin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_projection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_reads_late' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_pass_set_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_texture_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_texture_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='hm_gl_texture_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='pass.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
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
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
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
    <class-decl name='hm_error' size-in-bits='2080' is-struct='yes' visibility='default' id='04c93773'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='f6a3876e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='message' type-id='d1617432' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hm_gl_pass_def' size-in-bits='256' is-struct='yes' visibility='default' id='a1d53fcc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='min_alpha' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='read_late' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='91be22b9' visibility='default'/>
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
    <typedef-decl name='hm_allocator' type-id='28dcd0f4' id='91be22b9'/>
    <typedef-decl name='hm_error' type-id='04c93773' id='ea105372'/>
    <typedef-decl name='hm_gl_function' type-id='953b12f8' id='97750238'/>
    <typedef-decl name='hm_gl_loader' type-id='2356c796' id='fb865e1b'/>
    <typedef-decl name='hm_gl_pass' type-id='939fff58' id='3abceb09'/>
    <typedef-decl name='hm_gl_pass_def' type-id='a1d53fcc' id='b77407a9'/>
    <typedef-decl name='hm_status' type-id='654f7552' id='f6a3876e'/>
    <typedef-decl name='hm_vec2' type-id='683f91d7' id='87309044'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='3abceb09' const='yes' id='668e0439'/>
    <pointer-type-def type-id='668e0439' size-in-bits='64' id='849069e9'/>
    <qualified-type-def type-id='b77407a9' const='yes' id='91e5eab9'/>
    <pointer-type-def type-id='91e5eab9' size-in-bits='64' id='3ff04569'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='ea105372' size-in-bits='64' id='97d04a53'/>
    <pointer-type-def type-id='3abceb09' size-in-bits='64' id='25db205e'/>
    <pointer-type-def type-id='573d0abc' size-in-bits='64' id='2356c796'/>
    <pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
    <pointer-type-def type-id='1a81754c' size-in-bits='64' id='242fa526'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='7deeca6c' size-in-bits='64' id='c9bbbd5e'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='hm_default_gl_pass_def' mangled-name='hm_default_gl_pass_def' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_default_gl_pass_def'>
      <return type-id='b77407a9'/>
    </function-decl>
    <function-decl name='hm_gl_pass_create' mangled-name='hm_gl_pass_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_create'>
      <parameter type-id='fb865e1b'/>
      <parameter type-id='3ff04569'/>
      <parameter type-id='97d04a53'/>
      <return type-id='25db205e'/>
    </function-decl>
    <function-decl name='hm_gl_pass_destroy' mangled-name='hm_gl_pass_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_destroy'>
      <parameter type-id='25db205e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_gl_pass_reads_late' mangled-name='hm_gl_pass_reads_late' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_reads_late'>
      <parameter type-id='849069e9'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='hm_gl_pass_begin' mangled-name='hm_gl_pass_begin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_begin'>
      <parameter type-id='25db205e'/>
      <parameter type-id='87309044'/>
      <parameter type-id='97d04a53'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_gl_pass_set_layer' mangled-name='hm_gl_pass_set_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_set_layer'>
      <parameter type-id='25db205e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_gl_pass_projection' mangled-name='hm_gl_pass_projection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_projection'>
      <parameter type-id='849069e9'/>
      <parameter type-id='87309044'/>
      <parameter type-id='361f7a7d'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <function-decl name='hm_gl_pass_end' mangled-name='hm_gl_pass_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_end'>
      <parameter type-id='25db205e'/>
      <parameter type-id='97d04a53'/>
      <return type-id='f6a3876e'/>
    </function-decl>
    <class-decl name='hm_gl_pass' is-struct='yes' visibility='default' is-declaration-only='yes' id='939fff58'/>
    <function-type size-in-bits='64' id='ee076206'>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='573d0abc'>
      <parameter type-id='80f4b756'/>
      <return type-id='97750238'/>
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
  <abi-instr address-size='64' path='shapes.c' language='LANG_C11'>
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
    <class-decl name='__anonymous_struct__' size-in-bits='1216' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f72'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shape' type-id='23fbb079' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='placement' type-id='9ecfdea9' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='hm_collider' type-id='27b55767' id='6091f4f0'/>
    <typedef-decl name='hm_gl_texture' type-id='c7673634' id='4295268b'/>
    <typedef-decl name='hm_shape' type-id='6ead1b34' id='23fbb079'/>
    <typedef-decl name='hm_shape_kind' type-id='66eccfe0' id='86b5f564'/>
    <qualified-type-def type-id='6091f4f0' const='yes' id='c6de4a60'/>
    <pointer-type-def type-id='c6de4a60' size-in-bits='64' id='59eef27e'/>
    <qualified-type-def type-id='4295268b' const='yes' id='fd5711db'/>
    <pointer-type-def type-id='fd5711db' size-in-bits='64' id='c1113e63'/>
    <class-decl name='hm_gl_texture' is-struct='yes' visibility='default' is-declaration-only='yes' id='c7673634'/>
    <function-decl name='hm_gl_pass_draw' mangled-name='hm_gl_pass_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_pass_draw'>
      <parameter type-id='25db205e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='59eef27e'/>
      <parameter type-id='c1113e63'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='texture.c' language='LANG_C11'>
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
    <typedef-decl name='hm_texel_rect' type-id='4d5b73f0' id='9296c273'/>
    <pointer-type-def type-id='4295268b' size-in-bits='64' id='8a1dc4a2'/>
    <function-decl name='hm_gl_texture_create' mangled-name='hm_gl_texture_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_texture_create'>
      <parameter type-id='25db205e'/>
      <parameter type-id='97d04a53'/>
      <return type-id='8a1dc4a2'/>
    </function-decl>
    <function-decl name='hm_gl_texture_destroy' mangled-name='hm_gl_texture_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_texture_destroy'>
      <parameter type-id='8a1dc4a2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='hm_gl_texture_update' mangled-name='hm_gl_texture_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='hm_gl_texture_update'>
      <parameter type-id='8a1dc4a2'/>
      <parameter type-id='9296c273'/>
      <return type-id='f6a3876e'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
