import Editor
import Features
import Formats
import POSIXKit
import Signing

/// Prints the document with all that is on it, or else the drawing on pages.
final class Printer {
  private let document: OpenDocument
  private let workspace: Workspace
  private let service: PrintService
  private let sender: Sender

  init(_ document: OpenDocument, in workspace: Workspace, service: PrintService, sender: Sender) {
    self.document = document
    self.workspace = workspace
    self.service = service
    self.sender = sender
  }

  func print() {
    let printout = Printout(
      work: document.work, title: document.baseName.legible,
      paper: workspace.preferences.current.pageSize ?? (localPaperWidth() == 216 ? .letter : .a4),
      pageInView: workspace.board.pageInView)
    workspace.jobs.start(tr("Preparing to print…")) {
      try printout.output(progress: $0)
    } then: { [self] whole in
      sender.confirm(whole.objections, goingOn: tr("Print anyway")) { [self] in
        offer(printout, whole: whole)
      }
    }
  }

  private func offer(_ printout: Printout, whole: Output) {
    workspace.jobs.start(tr("Preparing to print…")) { [service] in
      try service.prepare(printout.title, $0)
    } then: { [self] choice in
      switch choice {
      case .cancelled: break
      case .noDialog: confirm(printout, whole: whole)
      case .accepted(let setup):
        submit { [service] progress in
          let pdf = try printout.bytes(for: setup, whole: whole, progress: progress)
          return try service.print(pdf, printout.title, setup, progress)
        }
      }
    }
  }

  /// `lp` has no dialog, and paper cannot be taken back.
  private func confirm(_ printout: Printout, whole: Output) {
    let send = Answer(tr("Print"), .primary) { [self] in
      submit { [service] in
        try service.send(whole.bytes, printout.title, $0)
        return true
      }
    }
    let count = whole.pageCount
    workspace.popups.present(
      Dialog(
        tr("Print \(count) page?", plural: "Print \(count) pages?", count: count),
        message: tr("This desktop has no print dialog, so the default printer is used."),
        answers: (printout.hasOwnPages ? [] : [changing(from: printout.paper)]) + [send]))
  }

  /// `work` returns whether the printing is confirmed.
  private func submit(_ work: @escaping @Sendable (Progress) throws -> Bool) {
    workspace.jobs.start(tr("Printing…"), in: Job.Lane(), work) { [workspace] isConfirmed in
      let doubt = tr("The desktop did not confirm the printing. Look at the printer's queue.")
      workspace.notices.post(
        isConfirmed ? Notice(tr("Sent to the printer")) : Notice(doubt, .warning))
    }
  }

  private func changing(from size: PaperSize) -> Answer {
    Answer(size == .a4 ? tr("Use Letter, not A4") : tr("Use A4, not Letter")) { [self] in
      workspace.preferences.current.pageSize = size == .a4 ? .letter : .a4
      print()
    }
  }
}

/// What is to be printed, taken at one moment.
private struct Printout: Sendable {
  let work: Work
  let title: String
  var paper: PaperSize
  let pageInView: Int

  var hasOwnPages: Bool { work.document?.isImage == false }

  func output(pages: [Int]? = nil, progress: Progress) throws -> Output {
    var options = OutputOptions()
    options.pages = pages
    return try Output(of: work, as: .print(paper), options: options, to: title, progress: progress)
  }

  /// `whole` has every page, and serves if the dialog changed nothing.
  func bytes(for setup: PrintSetup, whole: Output, progress: Progress) throws -> [UInt8] {
    var chosen = self
    var whole = whole
    if let size = setup.paper, size != paper, !hasOwnPages {
      chosen.paper = size
      whole = try chosen.output(progress: progress)
    }
    guard let pages = setup.pages(among: whole.pageCount, inView: pageInView) else {
      return whole.bytes
    }
    return try chosen.output(pages: pages, progress: progress).bytes
  }
}
