import CairoKit
import Rasterizer

extension Surface: PixelTarget {}
