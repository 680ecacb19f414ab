import Comparing
import Editor
import Features
import Formats
import POSIXKit
import Rendering
import Signing

extension LabExport {
  /// The formats that it can be written in. The first is offered.
  var formats: [FileFormat] {
    switch self {
    case .sheet: FileFormat.pictures
    case .table, .picks: [.csv]
    case .replay: [.animatedSVG]
    }
  }

  func name(for drawing: String) -> Wording {
    switch self {
    case .sheet: tr("\(drawing)-sheet")
    case .table: tr("\(drawing)-figures")
    case .picks: tr("\(drawing)-picks")
    case .replay: tr("\(drawing)-replay")
    }
  }

  /// Adds to the news of an export or a copy what the user has to know.
  func notice(_ news: Wording) -> Notice {
    guard case .replay = self else { return Notice(news) }
    return Notice(tr("\(news). The replay carries the timing of your hand."))
  }

  /// It blocks, and may run external smoothers.
  func bytes(as format: FileFormat, file: String, progress: Progress) throws -> [UInt8] {
    let making = progress.part(0...0.5)
    let writing = progress.part(0.5...1)
    switch self {
    case .sheet(let measurement):
      let sheet = try ContactSheet(
        measurement.scoreboard(progress: making.part(0...0.3)),
        showing: measurement.wholeStudy(progress: making), progress: making.part(0.3...1))
      let options = OutputOptions(picture: ContactSheet.options(for: format))
      return try Output(
        of: Work(sheet.drawing), as: .file(format), options: options, to: file, progress: writing
      ).bytes
    case .table(let measurement):
      return try measurement.scoreboard(progress: progress).csv.flatMap { ($0 + "\n").utf8 }
    case .picks(let lines):
      return lines.flatMap { ($0 + "\n").utf8 }
    case .replay(let snapshot):
      return try snapshot.output(as: .file(format), to: file, progress: progress).bytes
    }
  }
}
