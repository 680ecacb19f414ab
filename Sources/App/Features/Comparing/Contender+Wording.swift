import Comparing
import Editor

extension Contender {
  var titleWording: Wording { smoothing == nil ? Wording(verbatim: title) : tr(kept: title) }

  var summaryWording: Wording {
    guard case .external(let external) = self else { return tr(kept: summary) }
    return tr("Runs \(external.command)")
  }

  /// The title, and what tells it from the same smoother set otherwise.
  var wording: Wording { settings.isEmpty ? titleWording : tr("\(titleWording) (\(settings))") }

  /// The title alone, unless another of `contenders` has it too.
  func wording(among contenders: [Contender]) -> Wording {
    contenders.contains { $0 != self && $0.name == name } ? wording : titleWording
  }
}
