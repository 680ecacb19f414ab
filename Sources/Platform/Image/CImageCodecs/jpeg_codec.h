// Compiled once for each WANTED_VERSION of libjpeg's binary interface, whose structures differ.
#include <dlfcn.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

// libjpeg's header needs stdio.h first. It holds every version, and jconfig.h would choose one.
#include <jconfig.h>
#define JCONFIG_INCLUDED
#undef JPEG_LIB_VERSION
#define JPEG_LIB_VERSION WANTED_VERSION
#include <jpeglib.h>

#include "jpeg_versions.h"

// Each function in use, without `jpeg_`.
#define JPEG_FUNCTIONS(F) \
  F(CreateCompress) F(CreateDecompress) F(copy_critical_parameters) F(destroy_compress) \
  F(destroy_decompress) F(finish_compress) F(mem_src) F(read_coefficients) F(read_header) \
  F(read_icc_profile) F(read_scanlines) F(save_markers) F(set_colorspace) F(set_defaults) \
  F(set_quality) F(simple_progression) F(start_compress) F(start_decompress) F(std_error) \
  F(stdio_dest) F(write_coefficients) F(write_icc_profile) F(write_marker) F(write_scanlines)

static struct {
#define FIELD(name) __typeof__(jpeg_##name) *jpeg_##name;
  JPEG_FUNCTIONS(FIELD)
#undef FIELD
} library;

enum { fresh_quality = 95, exif_marker = JPEG_APP0 + 1, adobe_marker = JPEG_APP0 + 14 };

// Everything that one call may use, so that there is one place to jump to and to clean up.
typedef struct {
  struct jpeg_error_mgr errors;  // First, so that libjpeg's pointer to it leads to the rest.
  jmp_buf escape;
  codec_result *result;
  struct jpeg_decompress_struct original, edited;
  struct jpeg_compress_struct output;
  FILE *stream;
} job;

static void keep_message(j_common_ptr codec) {
  _Static_assert(JMSG_LENGTH_MAX <= codec_message_size, "a message must fit");
  codec->err->format_message(codec, ((job *)codec->err)->result->message);
}

static void fail(j_common_ptr codec) {
  keep_message(codec);
  longjmp(((job *)codec->err)->escape, 1);
}

// On the heap, because a local that changes after setjmp has no certain value after longjmp.
static job *begin(codec_result *result) {
  job *work = calloc(1, sizeof *work);
  if (!work) return NULL;
  work->result = result;
  work->original.err = work->edited.err = work->output.err = library.jpeg_std_error(&work->errors);
  work->errors.error_exit = fail;
  work->errors.output_message = keep_message;
  return work;
}

static bool end(job *work, bool is_done) {
  library.jpeg_destroy_compress(&work->output);
  library.jpeg_destroy_decompress(&work->edited);
  library.jpeg_destroy_decompress(&work->original);
  if (work->stream && fclose(work->stream) != 0) is_done = false;
  free(work);
  return is_done;
}

static void open_input(j_decompress_ptr input, codec_bytes file) {
  library.jpeg_create_decompress(input);
  library.jpeg_mem_src(input, file.start, file.count);
  library.jpeg_save_markers(input, JPEG_COM, 0xFFFF);
  for (int index = 0; index < 16; index++)
    library.jpeg_save_markers(input, JPEG_APP0 + index, 0xFFFF);
  library.jpeg_read_header(input, TRUE);
}

static void open_output(job *work) {
  work->stream = open_memstream((char **)&work->result->file.start, &work->result->file.count);
  if (!work->stream) longjmp(work->escape, 1);
  library.jpeg_create_compress(&work->output);
  library.jpeg_stdio_dest(&work->output, work->stream);
}

static bool has_prefix(jpeg_saved_marker_ptr marker, const char *prefix, size_t count) {
  return marker->data_length >= count && memcmp(marker->data, prefix, count) == 0;
}

static void describe(j_decompress_ptr input, codec_result *result) {
  double units_per_inch = input->density_unit == 1 ? 1 : input->density_unit == 2 ? 2.54 : 0;
  result->layout = (codec_layout){
      .width = input->image_width,
      .height = input->image_height,
      .color_count = input->num_components,
      .bytes_per_sample = 1,
      .x_pixels_per_inch = input->X_density * units_per_inch,
      .y_pixels_per_inch = input->Y_density * units_per_inch,
  };
  JOCTET *profile;
  unsigned count;
  if (library.jpeg_read_icc_profile(input, &profile, &count))
    result->profile = (codec_bytes){profile, count};
  for (jpeg_saved_marker_ptr marker = input->marker_list; marker; marker = marker->next)
    if (marker->marker == exif_marker && has_prefix(marker, "Exif\0", 6) && !result->exif.start)
      result->exif = codec_copy(marker->data + 6, marker->data_length - 6);
}

static bool read_jpeg(codec_bytes file, uint8_t *samples, codec_result *result) {
  job *work = begin(result);
  if (!work) return false;
  if (setjmp(work->escape)) return end(work, false);
  j_decompress_ptr input = &work->original;
  open_input(input, file);
  describe(input, result);
  if (!samples) return end(work, true);
  library.jpeg_start_decompress(input);
  while (input->output_scanline < input->output_height) {
    JSAMPROW row = samples + input->output_scanline * codec_row_size(result->layout);
    library.jpeg_read_scanlines(input, &row, 1);
  }
  return end(work, true);
}

static void use_full_chroma(j_compress_ptr output) {
  output->comp_info[0].h_samp_factor = output->comp_info[0].v_samp_factor = 1;
}

// libjpeg decodes with any table, but when encoding it divides by eight times a step, in 16 bits.
static void mend_tables(j_compress_ptr output) {
  for (int slot = 0; slot < NUM_QUANT_TBLS; slot++) {
    JQUANT_TBL *table = output->quant_tbl_ptrs[slot];
    for (int index = 0; table && index < DCTSIZE2; index++) {
      if (table->quantval[index] == 0) table->quantval[index] = 1;
      if (table->quantval[index] > UINT16_MAX / 8) table->quantval[index] = UINT16_MAX / 8;
    }
  }
}

static void follow_model(job *work, codec_bytes model, int color_count) {
  j_compress_ptr output = &work->output;
  open_input(&work->original, model);
  library.jpeg_copy_critical_parameters(&work->original, output);
  mend_tables(output);
  if (work->original.num_components == color_count) return;
  // A grey image gains colour: its one component becomes the luminance, with the same table.
  *output->quant_tbl_ptrs[0] = *output->quant_tbl_ptrs[output->comp_info[0].quant_tbl_no];
  *output->quant_tbl_ptrs[1] = *output->quant_tbl_ptrs[0];
  library.jpeg_set_colorspace(output, JCS_YCbCr);
  use_full_chroma(output);
}

static void start_afresh(j_compress_ptr output, codec_layout layout) {
  library.jpeg_set_defaults(output);
  library.jpeg_set_quality(output, fresh_quality, TRUE);
  use_full_chroma(output);
  if (layout.x_pixels_per_inch < 1 || layout.x_pixels_per_inch > UINT16_MAX) return;
  if (layout.y_pixels_per_inch < 1 || layout.y_pixels_per_inch > UINT16_MAX) return;
  output->density_unit = 1;
  output->X_density = layout.x_pixels_per_inch + 0.5;
  output->Y_density = layout.y_pixels_per_inch + 0.5;
}

static bool write_jpeg(codec_layout layout, const uint8_t *samples, codec_bytes profile,
                       codec_bytes model, codec_result *result) {
  job *work = begin(result);
  if (!work) return false;
  if (setjmp(work->escape)) return end(work, false);
  j_compress_ptr output = &work->output;
  open_output(work);
  if (model.count > 0) follow_model(work, model, layout.color_count);
  output->image_width = layout.width;
  output->image_height = layout.height;
  output->input_components = layout.color_count;
  output->in_color_space = layout.color_count == 1   ? JCS_GRAYSCALE
                           : layout.color_count == 3 ? JCS_RGB
                                                     : JCS_CMYK;
  if (model.count == 0) start_afresh(output, layout);
  library.jpeg_start_compress(output, TRUE);
  if (profile.count > 0) library.jpeg_write_icc_profile(output, profile.start, profile.count);
  while (output->next_scanline < layout.height) {
    JSAMPROW row = (JSAMPROW)samples + output->next_scanline * codec_row_size(layout);
    library.jpeg_write_scanlines(output, &row, 1);
  }
  library.jpeg_finish_compress(output);
  return end(work, true);
}

// Whether anything changed in the coding unit that holds a block. All its components go together.
static bool is_changed(j_decompress_ptr image, const jpeg_component_info *component, size_t column,
                       size_t row, const bool *changed) {
  size_t columns = (image->image_width + 7) / 8, rows = (image->image_height + 7) / 8;
  size_t left = column / component->h_samp_factor * image->max_h_samp_factor;
  size_t top = row / component->v_samp_factor * image->max_v_samp_factor;
  for (size_t y = top; y < top + image->max_v_samp_factor && y < rows; y++)
    for (size_t x = left; x < left + image->max_h_samp_factor && x < columns; x++)
      if (changed[y * columns + x]) return true;
  return false;
}

static void restore_blocks(job *work, jvirt_barray_ptr *edited, const bool *changed) {
  j_common_ptr source = (j_common_ptr)&work->original, target = (j_common_ptr)&work->edited;
  jvirt_barray_ptr *original = library.jpeg_read_coefficients(&work->original);
  for (int index = 0; index < work->original.num_components; index++) {
    const jpeg_component_info *component = &work->edited.comp_info[index];
    for (JDIMENSION row = 0; row < component->height_in_blocks; row++) {
      JBLOCKROW from = *source->mem->access_virt_barray(source, original[index], row, 1, FALSE);
      JBLOCKROW to = *target->mem->access_virt_barray(target, edited[index], row, 1, TRUE);
      for (JDIMENSION column = 0; column < component->width_in_blocks; column++)
        if (!is_changed(&work->edited, component, column, row, changed))
          memcpy(to[column], from[column], sizeof(JBLOCK));
    }
  }
}

static void copy_markers(job *work) {
  bool has_same_colors = work->original.num_components == work->edited.num_components;
  for (jpeg_saved_marker_ptr marker = work->original.marker_list; marker; marker = marker->next) {
    // An MPF marker points to further pictures after the end of this one, which are not copied.
    if (has_prefix(marker, "MPF", 4) || (marker->marker == adobe_marker && !has_same_colors))
      continue;
    library.jpeg_write_marker(&work->output, marker->marker, marker->data, marker->data_length);
  }
}

static bool merge_jpeg(codec_bytes original, codec_bytes edited, const bool *changed,
                       codec_result *result) {
  job *work = begin(result);
  if (!work) return false;
  if (setjmp(work->escape)) return end(work, false);
  j_compress_ptr output = &work->output;
  open_input(&work->original, original);
  open_input(&work->edited, edited);
  jvirt_barray_ptr *blocks = library.jpeg_read_coefficients(&work->edited);
  restore_blocks(work, blocks, changed);
  open_output(work);
  library.jpeg_copy_critical_parameters(&work->edited, output);
  output->write_JFIF_header = output->write_Adobe_marker = FALSE;
  output->optimize_coding = TRUE;
  if (work->original.progressive_mode) library.jpeg_simple_progression(output);
  library.jpeg_write_coefficients(output, blocks);
  copy_markers(work);
  library.jpeg_finish_compress(output);
  return end(work, true);
}

static const jpeg_version *load(const char *file) {
  static const jpeg_version version = {read_jpeg, write_jpeg, merge_jpeg};
  void *handle = dlopen(file, RTLD_NOW);
#define LOAD(name) \
  if (!handle || !(library.jpeg_##name = dlsym(handle, "jpeg_" #name))) return NULL;
  JPEG_FUNCTIONS(LOAD)
#undef LOAD
  return &version;
}
