import Document
import Editor
import Formats
import Ink

/// How the last export was made, and so how the next is offered.
struct ExportChoices: Equatable, Sendable {
  static let scaleRange: ClosedRange<Double> = 0.01...1000

  var format: String = "png"
  var scale: Double = 1
  var hasBackground = false
  /// Whether a PDF is laid out on pages, instead of on one that fits the ink.
  var hasPages = false
}

/// What to export and how, before the file is named.
final class ExportPanel: Popup {
  private enum Part: String, WidgetName {
    case everything, ink, selection, format, transparent, white, fitted, pages, scale, cancel,
      export
  }

  private let board: Board
  private let choices: Preference<ExportChoices>
  private let pageSize: Preference<PaperSize?>
  private let files: any FileActions
  private let scaleField: TextEditor
  private var snapshot: Snapshot {
    didSet { bounds = snapshot.bounds }
  }
  private var bounds: Rect

  init(
    board: Board, choices: Preference<ExportChoices>, pageSize: Preference<PaperSize?>,
    files: any FileActions
  ) {
    self.pageSize = pageSize
    self.board = board
    self.choices = choices
    self.files = files
    scaleField = TextEditor(choices.value.scale.localized(places: 3))
    snapshot = Snapshot(
      board.selection.isEmpty ? .everything : .selection, of: board, over: files.document)
    bounds = snapshot.bounds
  }

  private var scale: Double? {
    Double(String(scaleField.text.map { $0 == "," ? "." : $0 })).flatMap {
      ExportChoices.scaleRange.contains($0) ? $0 : nil
    }
  }

  private var format: FileFormat? {
    files.exportFormats.first { $0.name == choices.value.format } ?? files.exportFormats.first
  }

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    .card(tr("Export", context: "title"), width: 440, padding: 22, in: context.layout) { column in
      column.text(tr("Export", context: "title"), .title, then: 12)
      column.choice(extentButtons)
      column.choice(formatButtons)
      // A PDF has its own pages and paper.
      if !snapshot.hasPages {
        column.choice(pageButtons)
        column.choice(backgroundButtons)
      }
      column.take(6)
      fillScale(&column)
      column.answers([
        Button(Part.cancel.name, tr("Cancel"), action: close),
        Button(Part.export.name, tr("Export…"), .primary, isEnabled: scale != nil) {
          self.export(close: close)
        },
      ])
    }
  }

  func handle(_ shortcut: Shortcut, in scene: Scene, close: @escaping () -> Void) {
    if shortcut.key == .enter { export(close: close) }
  }

  private var extentButtons: [Button] {
    func button(_ part: Part, _ title: Wording, _ extent: Snapshot.Extent, isEnabled: Bool = true)
      -> Button
    {
      Button(part.name, title, isEnabled: isEnabled, isSelected: snapshot.extent == extent) {
        [self] in
        snapshot = Snapshot(extent, of: board, over: files.document)
      }
    }
    let selection = button(
      .selection, tr("Selection"), .selection, isEnabled: !board.selection.isEmpty)
    guard let document = files.document else {
      return [button(.everything, tr("All the ink"), .everything), selection]
    }
    return [
      button(.everything, document.isImage ? tr("The picture") : tr("The document"), .everything),
      button(.ink, tr("Only the ink"), .ink, isEnabled: board.hasInk), selection,
    ]
  }

  private var formatButtons: [Button] {
    files.exportFormats.map { option in
      Button(
        Part.format[option.name], Wording(verbatim: option.name.uppercased()),
        isSelected: option.name == format?.name, tooltip: tr(kept: option.title)
      ) { [choices] in choices.value.format = option.name }
    }
  }

  /// The pages that the export is laid out on, if any.
  private var pages: PaperSize? {
    format?.name == "pdf" && choices.value.hasPages && !snapshot.hasPages ? pageSize.value : nil
  }

  /// Only a PDF has pages, so choosing a size also chooses that.
  private var pageButtons: [Button] {
    let fitted = Button(Part.fitted.name, tr("Fit the ink"), isSelected: pages == nil) {
      self.choices.value.hasPages = false
    }
    return [fitted]
      + PaperSize.allCases.map { size in
        let title = size == .a4 ? tr("A4 pages") : tr("Letter pages")
        return Button(Part.pages[size.rawValue], title, isSelected: pages == size) { [self] in
          choices.value.format = "pdf"
          choices.value.hasPages = true
          pageSize.value = size
        }
      }
  }

  private var backgroundButtons: [Button] {
    let hasBackground = choices.value.hasBackground
    return [
      Button(Part.transparent.name, tr("Transparent"), isSelected: !hasBackground) { [choices] in
        choices.value.hasBackground = false
      },
      Button(Part.white.name, tr("White background"), isSelected: hasBackground) { [choices] in
        choices.value.hasBackground = true
      },
    ]
  }

  private func fillScale(_ column: inout Column) {
    var rest = column.take(Button.height)
    func cell(_ width: Double) -> Rect {
      defer { rest.minX += width + 12 }
      return Rect(x: rest.minX, y: rest.minY, width: width, height: rest.height)
    }
    let title = tr("Scale")
    column.widgets.append(.label(title, in: cell(TextStyle.body.width(of: title))))
    column.widgets.append(.field(Part.scale.name, title, editing: scaleField, in: cell(72)))
    column.widgets.append(
      .label(outcome, .note.with(tone: scale == nil ? .error : .muted), in: rest))
    column.take(8)
  }

  /// The size that the scale gives, or else what it must be.
  private var outcome: Wording {
    guard let scale else {
      let range = ExportChoices.scaleRange
      let limits = [range.lowerBound, range.upperBound].map { $0.localized(places: 2) }
      return tr("A number from \(limits[0]) to \(limits[1])")
    }
    guard pages == nil else { return tr("Wide ink shrinks to fit the page") }
    if snapshot.hasPages, format?.name == "pdf" { return tr("Every page, with its marks") }
    let sides = [bounds.width, bounds.height].map { ($0 * scale * baseScale).decimal(places: 0) }
    return snapshot.hasPages
      ? tr("Page \(snapshot.page + 1), of \(sides[0]) × \(sides[1]) px")
      : tr("Ink of \(sides[0]) × \(sides[1]) px")
  }

  /// What a scale of 1 stands for.
  private var baseScale: Double { format?.name == "png" ? snapshot.pictureScale : 1 }

  private func export(close: () -> Void) {
    guard let scale, let format else { return }
    close()
    choices.value.scale = scale
    var options = WriteOptions(
      scale: scale * baseScale, background: choices.value.hasBackground ? .white : nil)
    options.paper = pages
    files.export(snapshot, as: format, options: options)
  }
}
