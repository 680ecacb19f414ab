import BusKit
import Editor
import Features
import POSIXKit

extension Portal {
  /// Blocks until the user has answered.
  func chooseFile(for request: FileRequest, progress: Progress) throws(Cancelled) -> FileAnswer {
    let glob = Variant.unsigned(0)
    let filters = request.filters.map { name, patterns in
      Variant.tuple(.text(name), .array(of: "(us)", patterns.map { .tuple(glob, .text($0)) }))
    }
    var options: [String: Variant] = [
      "filters": .array(of: "(sa(us))", filters), "current_filter": filters[0],
      "current_folder": .path(request.folder.absolutePath),
    ]
    options["current_name"] = request.suggestedName.map { .text($0.legible) }
    if request.takesSeveral { options["multiple"] = .bool(true) }
    let method = request.suggestedName == nil ? "OpenFile" : "SaveFile"
    let outcome = try ask(
      method, of: "FileChooser", title: request.title.text, options: options, progress: progress)
    switch outcome {
    case .unavailable: return .failed
    case .cancelled, .ended: return .cancelled
    case .answered(let results):
      let uris = (0...).lazy.map { results?["uris"]?[$0] }.prefix { $0 != nil }
      let paths = Array(uris.compactMap { $0?.pathOfURI })
      return paths.isEmpty ? .failed : .chosen(paths)
    }
  }
}
