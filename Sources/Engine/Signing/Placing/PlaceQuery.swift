import Formats
import Ink
import POSIXKit

/// A place as a script names it: `auto`, `field:NAME` or `label:TEXT`.
package enum PlaceQuery: Equatable, Sendable {
  case auto
  case field(String)
  case label(String)

  package init?(_ text: String) {
    let parts = text.split(separator: ":", maxSplits: 1)
    switch (parts.first?.trimmed.lowercased(), parts.count) {
    case ("auto", 1): self = .auto
    case ("field", 2): self = .field(String(parts[1]))
    case ("label", 2) where !parts[1].trimmed.isEmpty: self = .label(String(parts[1].trimmed))
    default: return nil
    }
  }
}

// These block, and any thread may call them. They throw `FileProblem` or `Cancelled`.
extension SignableDocument {
  /// The likeliest place that `query` fits, on `pages` if given.
  package func place(for query: PlaceQuery, pages: PageSelection?, progress: Progress = Progress())
    throws
    -> ChosenPlace
  {
    let allowed =
      try pages?.indices(amongPages: backdrop.pages.count, of: name)
      ?? Array(backdrop.pages.indices)
    guard !isDynamicForm else {
      throw FileProblem(
        file: name,
        cause: "has no place to sign: it is a dynamic XFA form, with only a notice to show")
    }
    let text = try text(progress: progress)
    func survey(_ likely: some Sequence<Int>) throws -> [Place] {
      try places(onPages: Set(likely).intersection(allowed).sorted(), in: text, progress: progress)
    }
    func refusal(_ cause: String, _ advice: String) -> FileProblem {
      FileProblem(
        file: name, cause: "\(cause)\(pages == nil ? "" : " on the pages given"); \(advice)")
    }

    let all: [Place]
    let fitting: [Place]
    switch query {
    case .auto:
      let labelled = try survey(pagesThatAskForSignature(in: text))
      // No hint can outrank a label that is sure.
      let isSettled = labelled.contains { $0.awaitsSignature && $0.likelihood > Meaning.unsure }
      all = isSettled ? labelled : try survey(pagesThatAskForSignature(in: text, withHints: true))
      fitting = all.filter(\.awaitsSignature)
      guard !fitting.isEmpty else {
        let cause = text.isEmpty ? "has no text to tell where to sign" : "found no place to sign"
        throw refusal(cause, "`nibline places` lists the blanks, and --at X,Y signs anywhere")
      }
    case .field(let wanted):
      all = try survey(formFields.filter { $0.name == wanted }.map(\.page))
      fitting = all.filter { $0.name == wanted }
      guard !fitting.isEmpty else {
        if formFields.contains(where: { $0.name == wanted && $0.isReadOnly }) {
          throw FileProblem(file: name, cause: "the field '\(wanted)' is read-only")
        }
        let names = formFields.filter { allowed.contains($0.page) }.map(\.name)
        throw refusal("has no field '\(wanted)'", Self.advice(near: wanted, among: names))
      }
    case .label(let wanted):
      let folded = wanted.dropLast(wanted.count > 1 && wanted.last == ":" ? 1 : 0).folded
      let firstWord = wanted.split { !$0.isLetter }.first.map(String.init) ?? wanted
      all = try survey(text.matches(of: firstWord).map(\.page) + formFields.map(\.page))
      let exact = all.filter { $0.label?.folded == folded }
      fitting =
        exact.isEmpty ? all.filter { $0.label?.folded.firstRange(of: folded) != nil } : exact
      guard !fitting.isEmpty else {
        let labels = try survey(allowed).compactMap(\.label)
        throw refusal("has no place labelled '\(wanted)'", Self.advice(near: wanted, among: labels))
      }
    }
    // "Date and signature" labels two places, and the signature's comes first.
    let others = fitting.dropFirst().filter { $0.kind == fitting[0].kind }
    return ChosenPlace(fitting[0], others: others, date: all.date(of: fitting[0]), file: name)
  }

  private static func advice(near wanted: String, among known: [String]) -> String {
    let near = Set(known).sorted().nearest(to: wanted, count: 3).map { "'\($0)'" }
    return near.isEmpty
      ? "`nibline places` lists what there is" : "the nearest: \(near.joined(separator: ", "))"
  }
}

extension [Place] {
  /// That of the place to sign which the ink is on, or else of the ink itself.
  package func date(forInkAt box: Rect, page: Int, unit: Double = 1) -> Place? {
    func shared(_ place: Place) -> Double {
      let common = place.box.intersection(box)
      return common.isEmpty ? 0 : common.width * common.height
    }
    let under = filter { $0.page == page && $0.kind == .signature && shared($0) > 0 }
    let own = Place(kind: .signature, page: page, box: box, unit: unit)
    return date(of: under.max { shared($0) < shared($1) } ?? own)
  }
}
