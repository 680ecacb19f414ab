import Document
import Ink
import Synchronization

/// The content that a file already holds, so that none is written twice. Threads may share it.
final class ContentTable: Sendable {
  struct Entry: Sendable {
    /// Kept alive, so that nothing else comes to have its identity.
    fileprivate let shared: SharedContent
    let number: Int
    let size: ContentSize
  }

  /// Takes each record that is made. What it has taken comes first in the file.
  typealias Output = (_ record: [UInt8]) -> Void

  private struct State {
    var byIdentity: [ObjectIdentifier: Entry] = [:]
    /// Finds content that is equal but was made apart, such as a signature that was loaded twice.
    var byBounds: [Rect: [SharedContent]] = [:]
    /// The number of the first picture with each block of pixels.
    var byPixels: [Int: Int] = [:]
    var lastNumber: Int = 0
    var pictureBytes: Int = 0
  }

  /// How many contents with one box are compared, so that no drawing makes the search slow.
  private static let mostLookalikes: Int = 8

  private let state = Mutex(State())
  private let isForLog: Bool

  init(isForLog: Bool) {
    self.isForLog = isForLog
  }

  /// Of all the pictures that have been written.
  var pictureBytes: Int { state.withLock { $0.pictureBytes } }

  /// Writes whatever `item` needs that is not yet written. One that is past a limit is refused.
  func store(_ item: Item, to output: Output) throws(FormatError) -> (
    item: StoredItem, extent: Extent
  ) {
    let entry = try store(item.shared, to: output)
    return try (
      StoredItem(item, content: entry.number), entry.size.extent(placedBy: item.transform)
    )
  }

  /// Whether storing `items` is at most as much work as writing `budget` samples.
  func canStore(_ items: [Item], within budget: Int) -> Bool {
    let costOfItem = 100
    var left = budget
    func spend(on shared: SharedContent) -> Bool {
      left -= costOfItem
      guard left >= 0, entry(for: shared) == nil else { return left >= 0 }
      switch shared.content {
      case .stroke(let stroke):
        if isForLog, let excerpt = stroke.excerpt { return spend(on: excerpt.source) }
        left -= stroke.sampleCount + stroke.segmentCount
      case .lettering(let lettering): left -= lettering.outline.count
      case .picture(let picture): if pixelSource(of: shared) == nil { left -= picture.pixels.count }
      case .shape(let shape): return (shape.label?.lines ?? []).allSatisfy { spend(on: $0.shared) }
      case .group(let members), .pieces(let members):
        return members.allSatisfy { spend(on: $0.shared) }
      }
      return left >= 0
    }
    return items.allSatisfy { spend(on: $0.shared) }
  }

  private func store(_ shared: SharedContent, to output: Output) throws(FormatError) -> Entry {
    if let entry = entry(for: shared) ?? adoptTwin(of: shared) { return entry }
    var body: [UInt8] = []
    let size = try body.appendContent(
      shared.content, isForLog: isForLog, pixelSource: pixelSource(of: shared)
    ) {
      part throws(FormatError) in try store(part, to: output)
    }
    let number = state.withLock { state in
      state.lastNumber += 1
      return state.lastNumber
    }
    output(Record.bytes(ofContent: body, number: number))
    let entry = Entry(shared: shared, number: number, size: size)
    state.withLock { state in
      state.byIdentity[ObjectIdentifier(shared)] = entry
      if let pixels = shared.pixelIdentity {
        state.byPixels[pixels] = state.byPixels[pixels] ?? number
      }
      state.pictureBytes += size.extent.pictureBytes
      if shared.isQuickToCompare { state.byBounds[shared.bounds, default: []].append(shared) }
    }
    return entry
  }

  private func pixelSource(of shared: SharedContent) -> Int? {
    shared.pixelIdentity.flatMap { pixels in state.withLock { $0.byPixels[pixels] } }
  }

  private func entry(for shared: SharedContent) -> Entry? {
    state.withLock { $0.byIdentity[ObjectIdentifier(shared)] }
  }

  private func adoptTwin(of shared: SharedContent) -> Entry? {
    guard shared.isQuickToCompare, let alike = state.withLock({ $0.byBounds[shared.bounds] }),
      let twin = alike.suffix(Self.mostLookalikes).last(where: { $0.content == shared.content }),
      let stored = entry(for: twin)
    else { return nil }
    let entry = Entry(shared: shared, number: stored.number, size: stored.size)
    state.withLock { $0.byIdentity[ObjectIdentifier(shared)] = entry }
    return entry
  }
}

extension SharedContent {
  fileprivate var pixelIdentity: Int? {
    if case .picture(let picture) = content { picture.pixelIdentity } else { nil }
  }

  /// Comparing an excerpt would copy it out of its stroke.
  fileprivate var isQuickToCompare: Bool {
    if case .stroke(let stroke) = content { stroke.excerpt == nil } else { true }
  }
}
