"""Gradient descent on the squared error of the network's outputs, by Adam."""

from libc.math cimport sqrtf

from tilerack.analysis.evaluator.lanes cimport Four, four_of, lane
from tilerack.analysis.evaluator.network cimport (
    FIRST_WIDTH, OUTPUTS, SECOND_WIDTH, Activations, forward
)

cdef float IMPORTANCE[OUTPUTS]
IMPORTANCE = [1, 1, 0.5, 0.3]
cdef float DECAY = 0.12  # Targets are mostly luck, so weights are pulled towards 0.
cdef float TINY = 1e-10  # It keeps sums away from subnormal numbers, which are slow.


cdef void add_gradient(
    Descent* descent, const Layers* layers, const float* inputs, int count, const float* targets
) noexcept:
    cdef Activations values, slopes
    cdef Layers* gradient = &descent.gradient
    cdef int at
    forward(&values, layers, inputs, count)
    for at in range(OUTPUTS):
        slopes.outputs[at] = IMPORTANCE[at] * (values.outputs[at] - targets[at])
    _back(slopes.second, values.second, SECOND_WIDTH, layers.third[0], slopes.outputs, OUTPUTS)
    _back(slopes.first, values.first, FIRST_WIDTH, layers.second[0], slopes.second, SECOND_WIDTH)
    _add(&gradient.third[0][0], values.second, SECOND_WIDTH, slopes.outputs, OUTPUTS)
    _add(&gradient.second[0][0], values.first, FIRST_WIDTH, slopes.second, SECOND_WIDTH)
    _add(&gradient.first[0][0], inputs, count, slopes.first, FIRST_WIDTH)


cdef inline void _back(
    float* slopes, const float* values, int count, const float* rows, const float* above, int width
) noexcept:
    cdef const Four* row
    cdef Four sums
    cdef Py_ssize_t at, unit
    for at in range(count):
        row, sums = <const Four*> (rows + (1 + at) * width), four_of(0)
        for unit in range(width // 4):
            sums = sums + row[unit] * (<const Four*> above)[unit]
        slopes[at] = lane(sums, 0) + lane(sums, 1) + lane(sums, 2) + lane(sums, 3)
        slopes[at] *= values[at] > 0


cdef inline void _add(
    float* rows, const float* inputs, int count, const float* slopes, int width
) noexcept:
    cdef Py_ssize_t at, unit
    cdef Four* row
    cdef Four value
    for at in range(1 + count):
        row, value = <Four*> (rows + at * width), four_of(inputs[at - 1] if at else 1)
        for unit in range(width // 4):
            row[unit] = row[unit] + value * (<const Four*> slopes)[unit]


cdef void take_step(Descent* descent, Layers* layers, int size, float rate) noexcept:
    cdef float* weights = <float*> layers
    cdef float* gradient = <float*> &descent.gradient
    cdef float* momentum = <float*> &descent.momentum
    cdef float* mean_square = <float*> &descent.mean_square
    cdef float slope
    cdef Py_ssize_t at
    for at in range(size):
        slope, gradient[at] = gradient[at] + DECAY * weights[at] + TINY, 0
        momentum[at] += (slope - momentum[at]) / 8
        mean_square[at] += (slope * slope - mean_square[at]) / 256
        weights[at] -= rate * momentum[at] / (sqrtf(mean_square[at]) + TINY)
