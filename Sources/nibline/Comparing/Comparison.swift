import Document
import Ink
import Lab

/// The figures of several smoothers on the same strokes.
struct Comparison {
  typealias Entry = (smoothing: Smoothing, figures: Figures)

  /// A file does not say what path was really drawn.
  static let figures: [Figure] = Figure.allCases.filter { $0 != .trueError }

  let items: [Item]
  let entries: [Entry]

  /// Measures on one thread, so that the smoothers do not disturb each other's times.
  init(of smoothings: [Smoothing], on items: [Item]) {
    self.items = items
    entries = smoothings.map { smoothing in
      var figures = Figures()
      for stroke in items.compactMap(\.stroke) {
        figures.merge(Figures(samples: stroke.samples, smoothing: smoothing))
      }
      return (smoothing, figures)
    }
  }

  var table: [String] {
    let rows =
      [["Algorithm"] + Self.figures.map(\.title)]
      + entries.map { smoothing, figures in
        [smoothing.description] + Self.figures.map { figures[$0].map($0.text) ?? "-" }
      }
    let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
    return rows.map { row in
      row.indices.map { column in
        let padding = String(repeating: " ", count: widths[column] - row[column].count)
        return column == 0 ? row[column] + padding : padding + row[column]
      }.joined(separator: "  ")
    }
  }

  /// Names and units come from the program alone, and hold nothing that needs an escape.
  var json: [String] {
    let units = Self.figures.map { "\"\($0)\": \"\($0.unit)\"" }.joined(separator: ", ")
    let rows = entries.map { smoothing, figures in
      let values = Self.figures.map { "\"\($0)\": \(figures[$0]?.decimal(places: 4) ?? "null")" }
      return "    {\"algorithm\": \"\(smoothing)\", \(values.joined(separator: ", "))}"
    }
    return [
      "{", "  \"version\": 1,", "  \"units\": {\(units)},", "  \"algorithms\": [",
      rows.joined(separator: ",\n"), "  ]", "}",
    ]
  }
}
