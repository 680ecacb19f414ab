import POSIXKit
import Testing

@Test(arguments: [0, 1, 2, 1001]) func parallelMapKeepsOrder(count: Int) {
  let numbers = Array(0..<count + 3).dropFirst(3)
  #expect(parallelMap(numbers) { String($0) } == numbers.map { String($0) })
}
