import Editor
import Formats
import POSIXKit
import Rendering

/// Writes ink to a file that the user names, which is never the open document's.
final class Exporter {
  private let document: OpenDocument
  private let jobs: Jobs
  private let notices: Notices
  private let dialogs: FileDialogs
  private let exports = Job.Lane()

  init(_ document: OpenDocument, jobs: Jobs, notices: Notices, dialogs: FileDialogs) {
    self.document = document
    self.jobs = jobs
    self.notices = notices
    self.dialogs = dialogs
  }

  /// An extension typed in the dialog overrules `format`.
  func export(
    _ snapshot: Snapshot, named name: String? = nil, as format: FileFormat, options: WriteOptions
  ) {
    // Bare ink must not be taken for the document that it lay on.
    let marked =
      snapshot.hasImage ? tr("\(document.baseName)-marked") : tr("\(document.baseName)-ink")
    let usual = document.source == nil ? document.baseName : marked.text
    let extensions = format.extensions + FileFormat.writable.flatMap(\.extensions)
    choosePath(suggesting: "\(name ?? usual).\(format.name)", extensions: extensions) {
      [self] path in
      let format = FileFormat.writing(path: path) ?? format
      write(to: path, announcing: { Notice($0) }) { progress in
        let drawing = try snapshot.drawing(for: format, progress: progress.part(0...0.1))
        return try format.bytes(
          of: drawing, file: path, options: options, progress: progress.part(0.1...1))
      }
    }
  }

  func export(_ handout: Handout) {
    let formats = handout.formats
    let name = "\(handout.name(for: document.baseName).text).\(formats[0].name)"
    choosePath(suggesting: name, extensions: formats.map(\.name)) { [self] path in
      let format = formats.first { $0.name == path.pathExtension } ?? formats[0]
      write(to: path, announcing: handout.notice) {
        try handout.bytes(as: format, file: path, progress: $0)
      }
    }
  }

  func cancel() { jobs.cancel(exports) }

  private func choosePath(
    suggesting name: String, extensions: [String], then use: @escaping (String) -> Void
  ) {
    dialogs.chooseNew(
      tr("Export", context: "title"), suggesting: name, extensions: extensions,
      objection: { [document] path in
        guard document.isStored(at: path) else { return nil }
        return tr(
          "“\(path.fileName.legible)” is open here. An export must not replace it.")
      }, then: use)
  }

  private func write(
    to path: String, announcing notice: @escaping (Wording) -> Notice,
    bytes: @escaping @Sendable (Progress) throws -> [UInt8]
  ) {
    let name = path.fileName.legible
    jobs.start(tr("Exporting \(name)…"), in: exports) { progress in
      try replaceFile(path, with: bytes(progress), progress: progress)
    } then: { [notices] in
      notices.post(notice(tr("Exported \(name)")))
    }
  }
}
