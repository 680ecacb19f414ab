import Document
import Ink
import POSIXKit

/// A trace whose coordinates are still the file's: their unit is known only at the end of it.
struct RawTrace {
  private var stroke: StrokeDraft
  private var step: Point
  /// Whether the coordinates have the integer type and the resolution that Office gives them.
  private let mayBeHimetric: Bool
  private(set) var overrunsItsDevice = false
  let hasUnit: Bool

  var isEmpty: Bool { stroke.samples.isEmpty }

  /// Round the samples, in pixels.
  var box: Rect {
    stroke.samples.reduce(.null) { box, sample in
      let position = Point(x: sample.position.x * step.x, y: sample.position.y * step.y)
      return box.union(Rect(position, position))
    }
  }

  init(
    _ text: [UInt8], format: TraceFormat, brush: InkMLBrush?, timeOffset: Double?,
    importer: inout Importer
  ) throws(FormatError) {
    guard let x = format.index(of: "x"), let y = format.index(of: "y") else {
      throw FormatError(localized("the trace's format has no X and Y channels"))
    }
    let channels = format.channels
    let force = format.index(of: "f")
    let time = format.index(of: "t")
    step = Point(x: channels[x].pixelsPerStep, y: channels[y].pixelsPerStep)
    hasUnit = channels[x].hasLengthUnit || channels[y].hasLengthUnit
    mayBeHimetric = channels[x].isInteger && ["cm", "in"].contains(channels[x].resolution?.units)
    stroke = StrokeDraft(pen: importer.pen, hasTimes: time != nil)
    let timeStep = format["t"]?.millisecondsPerStep ?? 0
    let start = format["t"]?.hasEpoch == true ? 0 : timeOffset ?? 0

    var forces: [Double] = []
    var decoder = TraceDecoder(text, channels: channels, leastValues: max(x, y) + 1)
    while try decoder.advance() {
      try importer.countSample(startsStroke: stroke.samples.isEmpty)
      let moment = start + (time.map { decoder[$0] } ?? 0) * timeStep
      stroke.samples.append(Sample(x: decoder[x], y: decoder[y], time: moment))
      if let force { forces.append(decoder[force]) }
    }
    if decoder.hasSurplus { importer.warn(localized("skipped values that no channel describes")) }
    let unused = channels.map(\.name).filter { !["x", "y", "f", "t"].contains($0) }
    if !unused.isEmpty {
      importer.warn(
        localized("skipped the channels \(unused.joined(separator: ", ").uppercased().quoted)"))
    }
    if mayBeHimetric, let most = channels[x].range.most {
      overrunsItsDevice = stroke.samples.contains { $0.position.x > 2 * most }
    }
    if let channel = format["f"] { setPressures(forces, of: channel) }
    if let brush { apply(brush, hasPressure: force != nil) }
  }

  consuming func draft(isHimetric: Bool, resizing: ReadableSize?) -> StrokeDraft {
    if isHimetric, mayBeHimetric, let unit = Channel.lengths["himetric"] {
      step = Point(x: unit, y: unit)
    }
    for index in stroke.samples.indices {
      stroke.samples[index].position.x *= step.x
      stroke.samples[index].position.y *= step.y
      if let resizing {
        stroke.samples[index].position = resizing.transform.apply(stroke.samples[index].position)
      }
    }
    return stroke
  }

  private mutating func setPressures(_ forces: [Double], of channel: Channel) {
    let least = channel.range.least
    let most = channel.range.most ?? fullPressure(reaching: forces.max() ?? 0)
    for (index, force) in forces.enumerated() {
      stroke.samples[index].pressure = (force - least) / (most - least)
    }
  }

  private mutating func apply(_ brush: InkMLBrush, hasPressure: Bool) {
    stroke.pen.color = brush.color ?? stroke.pen.color
    if let opacity = brush.opacity { stroke.pen.color = stroke.pen.color.withOpacity(opacity) }
    guard let width = brush.width else { return }
    stroke.pen.nib.width = width
    stroke.pen.nib.isConstant = brush.ignoresPressure ?? !hasPressure
  }
}
