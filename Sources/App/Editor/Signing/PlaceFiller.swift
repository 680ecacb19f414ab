import CairoKit
import Document
import Ink
import Signing

/// Puts signatures and dates into a document's places, and knows which still wait for one.
final class PlaceFiller {
  /// The place that Next went to last.
  private(set) var current: Place?

  private let survey: DocumentSurvey
  private let board: Board
  private let shelf: SignatureShelf
  private let dates: Dates

  init(survey: DocumentSurvey, board: Board, shelf: SignatureShelf, dates: Dates) {
    self.survey = survey
    self.board = board
    self.shelf = shelf
    self.dates = dates
  }

  func forget() { current = nil }

  /// Those that nobody has signed or initialled, the likeliest first.
  var placesToSign: [Place] { everyPlaceToSign.filter(isFree) }

  /// Where the signature that was placed last has yet to be dated.
  var placeToDate: Place? {
    guard let signature = shelf.lastPlaced, let backdrop = board.drawing.backdrop else {
      return nil
    }
    let page = backdrop.page(nearest: signature.bounds.center)
    let box = survey.toSheet(fromPage: page).inverse.apply(signature.bounds)
    return survey.places.date(forInkAt: box, page: page).flatMap { isFree($0) ? $0 : nil }
  }

  /// Blanks to write in. A field has an editor of its own.
  var placesToWrite: [Place] {
    survey.places.filter { $0.name == nil && [.text, .date].contains($0.kind) }
  }

  /// Goes to the next place to sign, if there is one.
  func goToNext() -> Place? {
    let all = everyPlaceToSign
    let start = current.flatMap(all.firstIndex(of:)).map { $0 + 1 } ?? 0
    current = (all[start...] + all[..<start]).first(where: isFree)
    if let current { board.viewport.reveal(survey.area(of: current), centered: true) }
    return current
  }

  /// With the signature that suits the place. If there is none yet, the pad opens first.
  func sign(_ place: Place) {
    shelf.choose(forInitials: place.kind == .initials) { [self] signature in
      guard survey.places.contains(place) else { return }
      board.interrupt()
      let added = board.add([onSheet(place.fit(signature.ink.items), at: place)])
      shelf.didPlace(signature, as: added[0])
      board.select(added)
    }
  }

  func date(_ place: Place) {
    board.interrupt()
    board.select([])
    let today = dates.today(as: place.dateFormat)
    if let name = place.name {
      board.perform(board.drawing.edit(settingField: name, to: today))
    } else {
      board.add([onSheet(place.fit(text: today, color: board.pens.value.pen.color), at: place)])
    }
  }

  /// Starts a text that stands on the blank's line.
  func write(in place: Place) {
    let color = board.pens.value.pen.color
    let line = onSheet(place.fit(text: "", color: color), at: place).transform
    board.begin(
      .typing(Typing(at: line.offset, size: line.scale * Item.letteringSize, color: color)))
  }

  /// `stamp`, fitted to the free place that suits it at a point of the sheet, if there is one.
  func fit(_ stamp: Stamp.Content, at point: Point) -> (place: Place, make: () -> Item)? {
    let reach = board.viewport.sheetLength(4)
    let place = survey.places.first {
      stamp.suits($0) && survey.area(of: $0).expanded(by: reach).contains(point) && isFree($0)
    }
    return place.map { place in (place, { [self] in onSheet(stamp.fitted(to: place), at: place) }) }
  }

  /// Whether no mark lies in it, and no value is in its field.
  func isFree(_ place: Place) -> Bool {
    let value = place.name.flatMap { board.drawing.fieldValues[$0] } ?? place.value
    let area = survey.area(of: place)
    return value.isEmpty
      && !board.drawing.items(in: area).contains { item in
        // The loops of a signature on the line above do not count.
        let shared = item.bounds.intersection(area)
        return shared.height > 0.5 * min(item.bounds.height, area.height)
          && shared.width > 0.5 * min(item.bounds.width, area.width)
      }
  }

  private var everyPlaceToSign: [Place] {
    survey.places.filter(\.awaitsSignature) + survey.places.filter { $0.kind == .initials }
  }

  private func onSheet(_ item: Item, at place: Place) -> Item {
    item.applying(survey.toSheet(fromPage: place.page))
  }
}
