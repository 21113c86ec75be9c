package dev.wits.world.mesh;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.MeshLink;
import org.jspecify.annotations.Nullable;

/** One way into a polygon that a search has found. */
final class SearchNode implements Comparable<SearchNode> {
    /** In place of a portal's number, for the start and for what a link leads to. */
    static final int NO_PORTAL = -1;

    /** In place of a portal's number, for the last walk to goal 0. For the other goals it is so much less. */
    static final int GOAL = -2;

    /** Nodes are numbered as they are found, which decides ties. */
    final int number;

    final @Nullable SearchNode parent;
    final int polygon;

    /** Which of the parent's portals leads here. */
    final int portal;

    final @Nullable MeshLink via;
    final Spot at;
    final double cost;

    /** The cost, and the least that the rest can cost. */
    final double estimate;

    SearchNode(
            int number,
            @Nullable SearchNode parent,
            int polygon,
            int portal,
            @Nullable MeshLink via,
            Spot at,
            double cost,
            double estimate) {
        this.number = number;
        this.parent = parent;
        this.polygon = polygon;
        this.portal = portal;
        this.via = via;
        this.at = at;
        this.cost = cost;
        this.estimate = estimate;
    }

    boolean isGoal() {
        return portal <= GOAL;
    }

    @Override
    public int compareTo(SearchNode other) {
        int order = Double.compare(estimate, other.estimate);
        return order != 0 ? order : Integer.compare(other.number, number);
    }
}
