import Document
import Editor
import Features
import Formats
import POSIXKit
import Rendering
import Signing
import X11Kit

/// Copies and pastes text, pictures, and ink as strokes and as pictures.
@MainActor final class WindowClipboard: @MainActor Clipboard {
  private static let strokesType: String = "application/x-nibline"
  private static let textTypes: [String] = ["UTF8_STRING", "text/plain;charset=utf-8"]
  private static let formats: [(type: String, format: FileFormat)] = [
    ("image/png", .png), ("image/svg+xml", .svg), (strokesType, .nibline),
  ]
  /// The types that lose nothing come first.
  private static let pictureTypes: [String] = [
    "image/png", "image/tiff", "image/bmp", "image/webp", "image/jpeg", "image/gif",
    "image/svg+xml",
  ]
  private static let filesType: String = "text/uri-list"

  private let window: X11Window
  private let jobs: Jobs
  private let notices: Notices
  private lazy var clipboard = X11Clipboard(window.connection)

  init(window: X11Window, jobs: Jobs, notices: Notices) {
    self.window = window
    self.jobs = jobs
    self.notices = notices
  }

  func copy(_ snapshot: Snapshot, background: Color?) {
    // A marked document is pasted as a picture, in Nibline too.
    offer(Self.formats.filter { $0.format.isPicture || !snapshot.hasDocument }) {
      try snapshot.clipboardBytes(as: $0, background: background, progress: $1)
    }
  }

  func copy(_ result: LabExport) {
    let forms: [(type: String, format: FileFormat)] =
      switch result {
      case .sheet: [("image/png", .png), ("image/svg+xml", .svg)]
      case .table, .picks: (["text/csv"] + Self.textTypes).map { ($0, .csv) }
      case .replay: (["image/svg+xml"] + Self.textTypes).map { ($0, .animatedSVG) }
      }
    offer(forms) { try result.bytes(as: $0, file: tr("Clipboard").text, progress: $1) }
    notices.post(result.notice(tr("Copied")))
  }

  /// Each form is made only when some program asks for it.
  private func offer(
    _ forms: [(type: String, format: FileFormat)],
    make: @escaping @Sendable (FileFormat, Progress) throws -> [UInt8]
  ) {
    clipboard.copy(types: forms.map(\.type)) { [jobs] type, deliver in
      guard let format = forms.first(where: { $0.type == type })?.format else {
        return deliver(nil)
      }
      var bytes: [UInt8]?
      let job = jobs.start(tr("Copying…")) {
        try make(format, $0)
      } then: {
        bytes = $0
      }
      job.onEnd = { deliver(bytes) }
    }
  }

  func copy(text: String) {
    clipboard.copy(types: Self.textTypes) { _, deliver in deliver(Array(text.utf8)) }
  }

  func paste(then use: @escaping (Pasted) -> Void) {
    let reader = PictureReader(jobs: jobs)
    let nothing = Notice(tr("There is no ink, picture or text on the clipboard."))
    clipboard.paste(
      types: [Self.strokesType] + Self.pictureTypes + [Self.filesType] + Self.textTypes
    ) {
      [self] content in
      guard let (type, bytes) = content else {
        notices.post(nothing)
        return
      }
      switch type {
      case Self.strokesType:
        jobs.start(tr("Pasting…")) {
          try readDrawing(from: bytes, file: tr("Clipboard").text, format: .nibline, progress: $0)
            .drawing
            .items
        } then: {
          use(.items($0))
        }
      case Self.filesType:
        let paths = localPaths(inURIList: bytes)
        if paths.isEmpty {
          // A link is text.
          pasteText { use(.text($0)) }
        } else {
          reader.read(paths) { use(.pictures($0)) }
        }
      case _ where Self.textTypes.contains(type): use(.text(String(decoding: bytes, as: UTF8.self)))
      default: reader.read(pasted: bytes) { use(.pictures($0)) }
      }
    }
  }

  func pasteText(then use: @escaping (String) -> Void) {
    clipboard.paste(types: Self.textTypes) { content in
      if let content { use(String(decoding: content.bytes, as: UTF8.self)) }
    }
  }

  func handOver() { clipboard.handOver() }
}

extension Snapshot {
  /// A larger picture is scaled down: few programs could take it.
  private static let largestSide: Double = 8000

  /// What a program gets that asks the clipboard for `format`. It blocks.
  func clipboardBytes(as format: FileFormat, background: Color?, progress: Progress = Progress())
    throws -> [UInt8]
  {
    let box = bounds
    let scale = min(screenScale, Self.largestSide / max(box.width, box.height))
    let picture = WriteOptions(
      scale: format.name == FileFormat.png.name ? scale : 1, background: background)
    return try output(
      as: format.isPicture ? .file(format) : .strokes, options: OutputOptions(picture: picture),
      to: tr("Clipboard").text, progress: progress
    ).bytes
  }
}
