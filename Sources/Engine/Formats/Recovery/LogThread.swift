import Document
import Ink
import POSIXKit

/// All that a window and its log's thread share.
struct LogInbox {
  enum Order {
    case markSaved(Drawing, path: String?)
    case edit(Edit, result: Drawing)
    case whole(Drawing, path: String?, takingOver: [String])
    case beginStroke(Pen, Transform)
    case endStroke
    case flush
    case close
    case discard
    case stop
  }

  var samples: [Sample] = []
  var orders: [(samplesBefore: Int, order: Order)] = []
  var unfinished: Int = 0
  var hasThread = false
  /// Whether the thread has no time set to come back for samples.
  var isAsleep = false
  /// The answer to the latest flush or close.
  var isStored = false
  var logName: String?
}

/// The log's thread, which empties the inbox into the writer.
struct LogThread {
  /// How long samples gather. With time to write them, a kill loses under 250 ms of a stroke.
  private static let sampleInterval: Duration = .milliseconds(150)

  private let inbox: Monitor<LogInbox>
  private var writer: LogWriter
  /// Swapped with the inbox's own, so that both keep their capacity.
  private var samples: [Sample] = []
  private var isStopped = false

  init(inbox: Monitor<LogInbox>, writer: LogWriter) {
    self.inbox = inbox
    self.writer = writer
  }

  mutating func run() {
    while case let isPenMoving = takeTurn(), !isStopped {
      if isPenMoving {
        inbox.wait(timeout: Self.sampleInterval) { !$0.orders.isEmpty }
      } else {
        inbox.withLock { $0.isAsleep = true }
        inbox.wait { !$0.orders.isEmpty || !$0.samples.isEmpty }
      }
    }
  }

  /// Handles all that is waiting, and tells whether samples came last.
  private mutating func takeTurn() -> Bool {
    samples.removeAll(keepingCapacity: true)
    let orders = inbox.withLock { inbox in
      swap(&inbox.samples, &samples)
      inbox.isAsleep = false
      return exchange(&inbox.orders, with: [])
    }
    var written = 0
    for (samplesBefore, order) in orders {
      writer.append(samples[written..<samplesBefore])
      written = samplesBefore
      perform(order)
    }
    writer.append(samples[written...])
    inbox.withLock { $0.unfinished -= orders.count }
    inbox.notify()
    return written < samples.count
  }

  private mutating func perform(_ order: LogInbox.Order) {
    switch order {
    case .markSaved(let drawing, let path): writer.markSaved(drawing, path: path)
    case .edit(let edit, let result): writer.record(edit, result: result)
    case .whole(let drawing, let path, let logs):
      writer.recordWhole(drawing, path: path, takingOver: logs)
    case .beginStroke(let pen, let transform): writer.beginStroke(pen: pen, transform: transform)
    case .endStroke: writer.endStroke()
    case .flush: answer(writer.flush())
    case .close: answer(writer.close())
    case .discard: writer.discard()
    case .stop:
      answer(writer.close())
      isStopped = true
    }
  }

  private func answer(_ isStored: Bool) {
    inbox.withLock { [name = writer.logName] in
      $0.isStored = isStored
      $0.logName = name
    }
  }
}
