import CRasterizer
import Ink

/// Capsules that wait for the AVX2 kernel, which sets up eight at a time.
struct CapsuleBatch {
  static var byteCount: Int { avx2_field_count * avx2_batch_size * MemoryLayout<Float>.stride }

  private var count: Int = 0
  private let fields: UnsafeMutablePointer<Float>

  init(in memory: UnsafeMutableRawPointer) {
    fields = memory.bindMemory(to: Float.self, capacity: avx2_field_count * avx2_batch_size)
  }

  var isEmpty: Bool { count == 0 }
  var isFull: Bool { count == avx2_batch_size }

  @inline(__always) mutating func append(from start: Disc, to end: Disc) {
    let column = fields + count
    column[avx2_x &* avx2_batch_size] = Float(start.center.x)
    column[avx2_y &* avx2_batch_size] = Float(start.center.y)
    column[avx2_radius &* avx2_batch_size] = Float(start.radius)
    column[avx2_step_x &* avx2_batch_size] = Float(end.center.x - start.center.x)
    column[avx2_step_y &* avx2_batch_size] = Float(end.center.y - start.center.y)
    column[avx2_swell &* avx2_batch_size] = Float(end.radius - start.radius)
    count &+= 1
  }

  /// Adds them all to a grid that holds `blocks` so far.
  mutating func drain(into grid: avx2_grid, blocks: Int) -> avx2_counts {
    avx2_add_capsules(grid, blocks, fields, Int32(exchange(&count, with: 0)))
  }
}
