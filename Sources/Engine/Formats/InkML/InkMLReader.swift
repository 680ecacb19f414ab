import Document
import Ink
import POSIXKit
import XMLKit

/// Reads the traces of every `ink` element, wherever in the document it stands.
final class InkMLReader: XMLListener {
  private struct Element {
    let name: String
    let attributes: [String: String]
    /// For a definition, what it defines. For `ink`, a group or a trace, what applies inside it.
    var context: InkMLContext
  }

  private static let mostChannels: Int = 64

  private var importer: Importer
  private var definitions = InkMLDefinitions()
  /// From `ink` down to the current element; empty outside `ink`.
  private var open: [Element] = []
  /// How deep in an annotation the parser is. Those hold foreign elements, some with our names.
  private var annotationDepth: Int = 0
  private var hasInk = false
  private var isFromOffice = false
  private var traces: [RawTrace] = []
  private let defaultFormat = TraceFormat(channelNames: ["X", "Y"])

  init(importer: Importer) {
    self.importer = importer
  }

  func start(_ name: String, attributes: [String: String]) throws {
    if annotationDepth > 0 || name == "annotationxml" {
      annotationDepth += 1
      if attributes["rotatedboundingbox"] != nil { isFromOffice = true }
      return
    }
    guard name == "ink" || !open.isEmpty else { return }
    hasInk = true
    let outer = open.last?.context ?? InkMLContext()
    var context = definitions.resolve(attributes, importer: &importer)
    switch name {
    case "traceformat": context.format = TraceFormat()
    case "brush": context = InkMLContext(brush: InkMLBrush(inheriting: context.brush))
    case "definitions", "context", "inksource", "canvas": break
    default: context = outer.overridden(by: context)
    }
    open.append(Element(name: name, attributes: attributes, context: context))
    switch name {
    case "channel": try addChannel(attributes, to: outer.format)
    case "channelproperty": setResolution(attributes, in: outer.format)
    case "brushproperty": setProperty(attributes, of: outer.brush)
    default: break
    }
  }

  func end(_ name: String, text: [UInt8]) throws {
    guard annotationDepth == 0 else {
      annotationDepth -= 1
      return
    }
    guard let element = open.popLast() else { return }
    switch name {
    case "trace": try readTrace(element, text: text)
    case "context", "inksource", "traceformat", "brush":
      definitions.define(element.context, as: element.attributes["id"])
      // A part completes the definition round it. Outside any, it applies to the traces after it.
      if let parent = open.indices.last, open[parent].name != "definitions" {
        open[parent].context = open[parent].context.overridden(by: element.context)
      }
    default: break
    }
  }

  func finish(cut: Cut?) throws -> ReadResult {
    guard hasInk || cut != nil else {
      throw FormatError(localized("not InkML: there is no ink element"))
    }
    // Office stores hundredths of a millimetre, beside the range and resolution of the screen.
    // Its own bounding boxes show it, as do values far outside that range.
    let isHimetric = isFromOffice || traces.contains(where: \.overrunsItsDevice)
    let resizing = traces.contains(where: \.hasUnit) ? nil : ReadableSize(for: traces.map(\.box))
    if let resizing { importer.warn(resizing.warning) }
    traces.reverse()
    while let trace = traces.popLast() {
      try importer.add(trace.draft(isHimetric: isHimetric, resizing: resizing))
    }
    return try importer.finish(cut: cut)
  }

  private func addChannel(_ attributes: [String: String], to format: TraceFormat?)
    throws(FormatError)
  {
    guard let format, open.contains(where: { $0.name == "traceformat" }) else { return }
    guard format.channels.count < Self.mostChannels else {
      throw FormatError(moreThan: Self.mostChannels, localized("channels", context: "limit"))
    }
    format.channels.append(Channel(attributes))
  }

  private func setResolution(_ attributes: [String: String], in format: TraceFormat?) {
    guard attributes["name"]?.folded == "resolution", let format,
      let index = format.index(of: attributes["channel"]?.folded ?? ""),
      let steps = attributes["value"].flatMap(Double.init(decimal:)), steps > 0
    else { return }
    // Such as "1/cm".
    let units = attributes["units"]?.folded.split(separator: "/").last ?? ""
    format.channels[index].resolution = (steps, String(units))
  }

  private func setProperty(_ attributes: [String: String], of brush: InkMLBrush?) {
    guard let brush, let value = attributes["value"] else { return }
    switch attributes["name"]?.folded {
    case "color": brush.color = importer.color(css: value)
    case "transparency": brush.opacity = Double(decimal: value).map { 1 - $0 / 255 }
    case "ignorepressure": brush.ignoresPressure = ["1", "true"].contains(value.folded)
    case "width":
      guard let width = Double(decimal: value) else {
        return importer.warn(localized("the brush width \(value.quoted) is not a number"))
      }
      let unit = Channel.lengths[attributes["units"]?.folded ?? ""] ?? 1
      brush.width = importer.drawable(width: (width * unit * 1e6).rounded() / 1e6)
    default: break
    }
  }

  private func readTrace(_ element: Element, text: [UInt8]) throws(FormatError) {
    guard element.attributes["type"]?.folded != "penup" else {
      return importer.warn(localized("skipped the pen's movement in the air"))
    }
    guard !open.contains(where: { $0.name == "definitions" }) else {
      return importer.warn(localized("skipped traces that are only definitions"))
    }
    let trace = try RawTrace(
      text, format: element.context.format ?? defaultFormat, brush: element.context.brush,
      timeOffset: element.attributes["timeoffset"].flatMap(Double.init(decimal:)),
      importer: &importer)
    if !trace.isEmpty { traces.append(trace) }
  }
}
