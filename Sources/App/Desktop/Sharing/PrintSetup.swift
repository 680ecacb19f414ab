import Formats

/// What the user chose in the desktop's print dialog, which leaves pages and paper to the program.
struct PrintSetup: Sendable {
  enum Pages: Equatable, Sendable {
    case all, current
    /// Counted from zero.
    case ranges([ClosedRange<Int>])
  }

  /// By which the desktop knows the printer and the other choices.
  var token: UInt32?
  var pages: Pages = .all
  /// Nil if it is of some other size.
  var paper: PaperSize?

  /// Nil stands for all.
  func pages(among count: Int, inView current: Int) -> [Int]? {
    switch pages {
    case .all: nil
    case .current: [current]
    case .ranges(let ranges): (0..<count).filter { page in ranges.contains { $0.contains(page) } }
    }
  }
}

extension PrintSetup.Pages {
  /// From the portal's `print-pages` and `page-ranges`, such as `ranges` and `0-2,4`. GTK ends an
  /// open range with -1.
  init(choice: String?, ranges: String?) {
    guard choice == "ranges" else {
      self = choice == "current" ? .current : .all
      return
    }
    self = .ranges(
      (ranges ?? "").split(separator: ",").compactMap { range in
        let ends = range.split(separator: "-", maxSplits: 1).compactMap { Int($0) }
        guard let first = ends.first, let last = ends.last else { return nil }
        return last < 0 ? first...Int.max : min(first, last)...max(first, last)
      })
  }
}
