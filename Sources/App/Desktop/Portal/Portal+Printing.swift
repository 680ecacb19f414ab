import BusKit
import Editor
import Formats
import POSIXKit

// `Print` alone is not enough: KDE then shows no dialog, and takes the last program's printer.
extension Portal {
  /// Blocks until the user has answered.
  func preparePrint(title: String, progress: Progress) throws -> PrintService.Choice {
    let outcome = try ask(
      "PreparePrint", of: "Print", title: title, with: [.options([:]), .options([:])], options: [:],
      progress: progress)
    switch outcome {
    case .unavailable: return .noDialog
    case .cancelled, .ended: return .cancelled
    case .answered(let results):
      guard let token = results?["token"]?.unsigned else { throw Self.printFailure(of: title) }
      let chosen = results?["settings"]
      let paper = ["PPDName", "Name"].compactMap { results?["page-setup"]?[$0]?.text?.lowercased() }
      return .accepted(
        PrintSetup(
          token: token,
          pages: PrintSetup.Pages(
            choice: chosen?["print-pages"]?.text, ranges: chosen?["page-ranges"]?.text),
          paper: PaperSize.allCases.first { size in paper.contains { $0.contains(size.rawValue) } })
      )
    }
  }

  /// Returns whether it is confirmed. KDE gives one answer for success with `lpr` and for failure.
  func print(_ pdf: [UInt8], title: String, setup: PrintSetup, progress: Progress) throws -> Bool {
    // In memory, so that no decrypted copy reaches the disk.
    let file = try MemoryFile(pdf, name: title)
    let outcome = try ask(
      "Print", of: "Print", title: title, with: [.attachedFile], attaching: file,
      options: setup.token.map { ["token": .unsigned($0)] } ?? [:], progress: progress)
    switch outcome {
    case .answered: return true
    case .cancelled: return false
    case .ended, .unavailable: throw Self.printFailure(of: title)
    }
  }

  private static func printFailure(of title: String) -> FileProblem {
    FileProblem(file: title, cause: tr("the desktop could not print it").text)
  }
}
