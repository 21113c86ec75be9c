package dev.wits.protocol.message;

/** A rectangle of the world, in metres. */
public record WorldBounds(double minX, double minY, double maxX, double maxY) {}
