import Formats
import Ink
import Lab

// Released programs read these, so columns and keys are only ever added, and at the end.
extension Scoreboard {
  /// Aligned columns for a terminal, and then any verdict.
  package var table: [String] {
    let leaders = figures.map(best)
    let rows =
      [["Algorithm"] + figures.map(\.title) + ["Best in"]]
      + entries.enumerated().map { index, entry in
        let wins = zip(figures, leaders).filter { $1.contains(index) }.map { $0.0.rawValue }
        let remark = entry.failure != nil ? "(failed)" : wins.joined(separator: ",")
        return [entry.contender.description]
          + figures.map { entry.figures[$0].map($0.text) ?? "-" } + [remark.isEmpty ? "-" : remark]
      }
    let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
    let lines = rows.map { row in
      row.indices.map { column in
        let padding = String(repeating: " ", count: widths[column] - row[column].count)
        return switch column {
        case 0: row[column] + padding
        case row.count - 1: row[column]
        default: padding + row[column]
        }
      }.joined(separator: "  ")
    }
    return lines + (verdict().map { ["", $0] } ?? [])
  }

  package var json: [String] {
    let units = figures.map { "\"\($0.rawValue)\": \"\($0.unit)\"" }.joined(separator: ", ")
    let rows = entries.map { entry in
      let values = figures.map { "\"\($0.rawValue)\": \(entry.number(for: $0) ?? "null")" }
      let members =
        ["\"algorithm\": \(entry.contender.description.jsonQuoted)"] + values
        + (entry.failure.map { ["\"failure\": \($0.cause.jsonQuoted)"] } ?? [])
      return "    {\(members.joined(separator: ", "))}"
    }
    let ending = verdict().map { ["  ],", "  \"verdict\": \($0.jsonQuoted)"] } ?? ["  ]"]
    return [
      "{", "  \"version\": 1,", "  \"units\": {\(units)},", "  \"algorithms\": [",
      rows.joined(separator: ",\n"),
    ] + ending + ["}"]
  }

  /// With the keys of ``json``. No name holds anything that needs quotes, or starts a formula.
  package var csv: [String] {
    let rows = entries.map { entry in
      [entry.contender.description] + figures.map { entry.number(for: $0) ?? "" }
    }
    return ([["algorithm"] + figures.map(\.rawValue)] + rows).map { $0.joined(separator: ",") }
  }
}

extension Scoreboard.Entry {
  fileprivate func number(for figure: Figure) -> String? { figures[figure]?.decimal(places: 4) }
}

extension String {
  fileprivate var jsonQuoted: String { String(decoding: jsonString(self), as: UTF8.self) }
}
