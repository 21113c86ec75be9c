package dev.wits.protocol.message;

/** A rectangle of the world, in metres. */
public record Area(double minX, double minY, double maxX, double maxY) {}
