// The one file that names the platform's maths library. Only Glibc is tested.
#if canImport(Glibc)
  import Glibc
#elseif canImport(Darwin)
  import Darwin
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#elseif canImport(WASILibc)
  import WASILibc
#elseif canImport(ucrt)
  import ucrt
#else
  #error("Ink needs the C maths library of this platform: import it here.")
#endif

// Each is generic so that the call inside it finds the library's function, and not itself.

func sin(_ angle: some BinaryFloatingPoint) -> Double { sin(Double(angle)) }
func cos(_ angle: some BinaryFloatingPoint) -> Double { cos(Double(angle)) }
func tan(_ angle: some BinaryFloatingPoint) -> Double { tan(Double(angle)) }
func acos(_ cosine: some BinaryFloatingPoint) -> Double { acos(Double(cosine)) }
func atan2(_ y: some BinaryFloatingPoint, _ x: Double) -> Double { atan2(Double(y), x) }
func exp(_ exponent: some BinaryFloatingPoint) -> Double { exp(Double(exponent)) }
func log(_ value: some BinaryFloatingPoint) -> Double { log(Double(value)) }
func erf(_ value: some BinaryFloatingPoint) -> Double { erf(Double(value)) }
func pow(_ base: some BinaryFloatingPoint, _ exponent: Double) -> Double {
  pow(Double(base), exponent)
}
