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
    let usual = document.source == nil ? document.baseName : tr("\(document.baseName)-ink").text
    dialogs.chooseNew(
      tr("Export"), suggesting: "\(name ?? usual).\(format.name)",
      extensions: format.extensions + FileFormat.writable.flatMap(\.extensions),
      objection: { [document] path in
        guard document.isStored(at: path) else { return nil }
        return tr(
          "“\(path.fileName.legible)” is open here. An export would replace it with the ink alone.")
      },
      then: { [self] in
        write(snapshot, to: $0, as: FileFormat.writing(path: $0) ?? format, options: options)
      })
  }

  func cancel() { jobs.cancel(exports) }

  private func write(
    _ snapshot: Snapshot, to path: String, as format: FileFormat, options: WriteOptions
  ) {
    let name = path.fileName.legible
    jobs.start(tr("Exporting \(name)…"), in: exports) { progress in
      let drawing = try snapshot.drawing(for: format, progress: progress.part(0...0.1))
      let bytes = try format.bytes(
        of: drawing, file: path, options: options, progress: progress.part(0.1...1))
      try replaceFile(path, with: bytes, progress: progress)
    } then: { [notices] in
      notices.post(Notice(tr("Exported \(name)")))
    }
  }
}
