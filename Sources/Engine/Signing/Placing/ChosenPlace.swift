import Document
import Ink
import POSIXKit

/// The place that a `PlaceQuery` led to, and what the user should be told of the choice.
package struct ChosenPlace: Sendable {
  package let place: Place
  /// Says which place it is.
  package let note: String
  package let warnings: [String]

  init(_ place: Place, others: [Place], file: String) {
    self.place = place
    note = "\(file): page \(place.page + 1): signing at \(place.whereabouts)"
    let pages = Set(others.map { $0.page + 1 }).sorted().map(String.init)
    let count =
      others.count == 1 ? "is 1 other such place" : "are \(others.count) other such places"
    let list = pages.prefix(8).joined(separator: ", ") + (pages.count > 8 ? " and more" : "")
    let warning = "\(file): there \(count), on page\(pages.count == 1 ? "" : "s") \(list)"
    warnings = others.isEmpty ? [] : [warning]
  }

  /// `signature` as a mark on the place's page: fitted to the place, or else `width` wide.
  package func marks(of signature: [Item], width: Length?, on document: SignableDocument)
    throws(FileProblem) -> (marks: [Int: [Item]], warnings: [String])
  {
    var inkWidth: Double?
    if let width { inkWidth = try document.inkWidth(width) }
    let mark = place.fit(signature, width: inkWidth)
    let warnings = document.placingWarnings(lengths: width.map { [$0] } ?? [])
    return ([place.page: [mark]], warnings)
  }
}

extension Place {
  /// Its label and its top left corner, as in `'Signature' at 72,600`.
  var whereabouts: String {
    let title = (label ?? name).map { "'\($0)' at " } ?? ""
    return "\(title)\(box.minX.decimal(places: 0)),\(box.minY.decimal(places: 0))"
  }
}
