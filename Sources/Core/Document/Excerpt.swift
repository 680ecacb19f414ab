import Ink
import Synchronization

/// A long stretch of a stroke that was cut, which refers to that stroke instead of copying it.
package final class Excerpt: Sendable {
  /// The stroke that was cut. It is no excerpt itself.
  package let source: SharedContent
  /// Where the stretch starts and ends: the index of a segment, plus a parameter within it.
  package let span: ClosedRange<Double>
  let trace: Trace
  /// The segments of `trace` that it has, of which the first and last are cut.
  let range: Range<Int>
  private let madeCopy = Mutex<(samples: [Sample], curve: Curve)?>(nil)

  init(of source: SharedContent, trace: Trace, span: ClosedRange<Double>) {
    self.source = source
    self.span = span
    self.trace = trace
    range = trace.range(of: span)
  }

  var bounds: Rect {
    trace.bounds(of: inner).union(Trace.bounds(of: head)).union(Trace.bounds(of: tail))
  }

  /// Its own samples and curve, which are made when they are first asked for.
  var copy: (samples: [Sample], curve: Curve) {
    madeCopy.withLock { made in
      if let made { return made }
      var copy = trace.copy(of: span)
      copy.curve.snapToGrid()
      made = copy
      return copy
    }
  }

  func runs(near area: Rect) -> [ArraySlice<Segment>] {
    [head] + trace.ranges(near: area, within: inner).map { trace.curve.segments[$0] } + [tail]
  }

  private var inner: Range<Int> { range.dropFirst().dropLast() }
  private var head: ArraySlice<Segment> { cutSegment(range.lowerBound) }
  private var tail: ArraySlice<Segment> { cutSegment(range.upperBound - 1) }

  private func cutSegment(_ index: Int) -> ArraySlice<Segment> {
    var segment = trace.segment(index, within: span)
    segment.snapToGrid()
    return [segment]
  }
}
