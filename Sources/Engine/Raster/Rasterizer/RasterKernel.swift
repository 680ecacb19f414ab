import CRasterizer

/// The inner loops that cover and blend pixels. Their results differ only by rounding.
package enum RasterKernel: Sendable {
  /// Portable SIMD, for any processor.
  case fourWide
  case avx2

  /// The fastest that this processor can run.
  package static let best: RasterKernel = avx2_is_available() ? .avx2 : .fourWide
}
