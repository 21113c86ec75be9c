package dev.wits.runtime;

/**
 * A vector, with z up. One that the runtime returns is a view that it reuses, to avoid allocating: it holds for the
 * next fifteen reads of vectors and targets, so copy the numbers out to keep them.
 */
public interface Vector {
    double x();

    double y();

    double z();
}
