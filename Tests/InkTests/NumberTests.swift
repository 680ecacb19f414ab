import Ink
import Testing

@Test(arguments: [
  (1.5, 2, "1.5"), (2.25, 2, "2.25"), (-0.004, 2, "0"), (-0.05, 2, "-0.05"), (100, 3, "100"),
  (0.999, 2, "1"), (12.5, 0, "13"), (1_700_000_000_000.5, 1, "1700000000000.5"),
])
func decimalsUseAPointAndNoPadding(value: Double, places: Int, expected: String) {
  #expect(value.decimal(places: places) == expected)
}
