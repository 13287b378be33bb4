"""`course release`: choosing the material, and packing it for a laptop, Colab or Gradescope."""
