import Document
import Ink

extension Stroke {
  /// Ink along the centre `line` that an external smoother made of `samples`.
  ///
  /// Each point takes its width and its moment from the samples that are as far along.
  package init(along line: [Point], samples: [Sample], pen: Pen) {
    let places = Self.places(of: line, among: samples.map(\.position))
    let times = samples.map(\.time)
    let paced = zip(line, places).map { point, place in
      Sample(
        position: point, time: times.interpolated(at: place),
        pressure: samples[Int(place.rounded())].pressure)
    }
    var curve = Curve(smoothing: paced, with: .simple, nib: pen.nib)
    for index in curve.segments.indices {
      curve.segments[index].endSample = places.interpolated(at: curve.segments[index].endSample)
    }
    self.init(samples: samples, pen: pen, curve: curve)
  }

  /// The fractional index in `others` that is as far along as each point of `line`.
  private static func places(of line: [Point], among others: [Point]) -> [Double] {
    let marks = shares(along: others)
    var index = 0
    return shares(along: line).map { share in
      while index + 2 < marks.count, marks[index + 1] < share { index += 1 }
      let reach = marks[min(index + 1, marks.count - 1)] - marks[index]
      return Double(index) + (reach > 0 ? ((share - marks[index]) / reach).clamped(to: 0...1) : 0)
    }
  }

  /// How far along a line each of its points is, from 0 to 1.
  private static func shares(along line: [Point]) -> [Double] {
    var lengths: [Double] = [0]
    for (start, end) in zip(line, line.dropFirst()) {
      lengths.append(lengths[lengths.count - 1] + start.distance(to: end))
    }
    let total = lengths[lengths.count - 1]
    return lengths.map { total > 0 ? $0 / total : 0 }
  }
}
