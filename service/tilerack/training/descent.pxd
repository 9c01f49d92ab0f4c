from tilerack.analysis.evaluator.network cimport Layers

cdef struct Descent:
    Layers gradient, momentum, mean_square


cdef void add_gradient(
    Descent* descent, const Layers* layers, const float* inputs, int count, const float* targets
) noexcept
cdef void take_step(Descent* descent, Layers* layers, int size, float rate) noexcept
