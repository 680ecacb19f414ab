/// The few of `known` that are most like `wanted`, the nearest first, for a message.
func nearNames(to wanted: String, among known: [String]) -> [String] {
  func pairs(of text: String) -> Set<[Unicode.Scalar]> {
    let scalars = [" "] + text.folded + [" "]
    return Set(zip(scalars, scalars.dropFirst()).map { [$0, $1] })
  }
  let own = pairs(of: wanted)
  // A part of a long name is near it, so only the wanted name's own pairs must be found.
  let scored = Set(known).map { (name: $0, shared: pairs(of: $0).intersection(own).count) }
  return scored.filter { 2 * $0.shared >= own.count }
    .sorted { ($1.shared, $0.name.count, $0.name) < ($0.shared, $1.name.count, $1.name) }
    .prefix(3).map(\.name)
}
