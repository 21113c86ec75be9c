package dev.wits.runtime;

/** The axis that points up, which a project says as {@code <Project Up="Y"/>}. The other two are the ground. */
public enum Up {
    /** The ground is x and z, and headings run from +x towards +z. */
    Y,
    /** The ground is x and y, and headings run from +x towards +y. This holds unless a project says otherwise. */
    Z;

    /** Returns whichever of a place's y and z lies along the ground. */
    public double ground(double y, double z) {
        return this == Y ? z : y;
    }

    /** Returns whichever of a place's y and z is its height. */
    public double height(double y, double z) {
        return this == Y ? y : z;
    }
}
