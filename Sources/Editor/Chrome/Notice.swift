import Ink

/// A message at the foot of the window, which never stands in the pen's way.
package struct Notice {
  package enum Kind: Hashable, Sendable {
    /// Goes by itself, and replaces the last of its kind.
    case passing
    /// These stay until they are dismissed.
    case offer, warning, error
    /// Shows only if the work takes long, and stays until it is withdrawn.
    case progress
  }

  /// In ms.
  private static let times:
    (passing: Double, beforeProgress: Double, sweep: Double, frame: Double) = (2500, 300, 1200, 40)

  let text: String
  let kind: Kind

  let keys: [Key]
  fileprivate var id: Int = 0
  fileprivate var postedAt: Double = 0
  private var age: Double = 0

  package init(_ text: String, _ kind: Kind = .passing, keys: [Key] = []) {
    (self.text, self.kind, self.keys) = (text, kind, keys)
  }

  var hasExpired: Bool { kind == .passing && age >= Self.times.passing }
  fileprivate var isShown: Bool { kind != .progress || age >= Self.times.beforeProgress }
  fileprivate var sweep: Double { (age / Self.times.sweep).truncatingRemainder(dividingBy: 1) }

  var nextWake: Double? {
    switch kind {
    case .passing: postedAt + Self.times.passing
    case .progress: postedAt + max(Self.times.beforeProgress, age + Self.times.frame)
    case .offer, .warning, .error: nil
    }
  }

  /// Returns whether the notice has changed.
  mutating func advance(to time: Double) -> Bool {
    guard let nextWake, time >= nextWake else { return false }
    age = max(time - postedAt, kind == .passing ? Self.times.passing : 0)
    return true
  }
}

extension Editor {
  /// Shows a notice, and returns the number to withdraw it by.
  @discardableResult
  package func post(_ notice: Notice) -> Int {
    var notice = notice
    lastNoticeID += 1
    (notice.id, notice.postedAt) = (lastNoticeID, now)
    notices.removeAll { $0.kind == .passing || $0.kind != .progress && $0.text == notice.text }
    notices.append(notice)
    invalidateScene()
    return notice.id
  }

  package func withdraw(notice id: Int) {
    notices.removeAll { $0.id == id }
    invalidateScene()
  }

  /// The newest few, stacked upwards so that a new one moves none.
  func noticeWidgets(in area: Rect) -> [Widget] {
    let (style, padding, keyHeight) = (TextStyle(tone: .inverse), 14.0, 28.0)
    var bottom = area.maxY - (isSigning ? 56 : 16)
    return notices.filter(\.isShown).suffix(3).flatMap { notice -> [Widget] in
      var keys = notice.keys
      if notice.kind != .passing, notice.kind != .progress {
        keys.append(Key("Dismiss", icon: .close) { $0.withdraw(notice: notice.id) })
      }
      let keysWidth = keys.naturalWidth + 6 * Double(keys.count)
      let label = style.bounds(
        of: notice.text, width: max(min(area.width - 24, 680) - keysWidth - 2 * padding, 80))
      let size = Rect(
        width: label.width + keysWidth + 2 * padding,
        height: max(label.height + 20, keys.isEmpty ? 0 : 44))
      let frame = size.offset(
        by: Point(x: area.center.x - size.width / 2, y: bottom - size.height).rounded)
      bottom = frame.minY - 8
      var widgets = [
        Widget(.surface(.notice(notice.kind)), frame, notice.keys.isEmpty ? .transparent : .inert),
        Widget(
          .label(notice.text, style),
          Rect(x: frame.minX + padding, y: frame.minY, width: label.width, height: frame.height)),
      ]
      if notice.kind == .progress {
        widgets.append(
          Widget(
            .progress(notice.sweep),
            Rect(x: frame.minX + padding, y: frame.maxY - 7, width: label.width, height: 3)))
      }
      let first = Point(x: frame.maxX - keysWidth - 2, y: frame.center.y - keyHeight / 2).rounded
      return widgets + keys.row(at: first, gap: 6, height: keyHeight, group: "Notice \(notice.id) ")
    }
  }
}
