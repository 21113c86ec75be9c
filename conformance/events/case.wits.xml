<?xml version="1.0" encoding="UTF-8"?>
<!-- Events: their data, who gets them, delays, and what a loop keeps. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <EventType Name="hit">
    <Parameter Name="damage" Type="Int" Default="1"/>
    <Parameter Name="at" Type="Vector"/>
  </EventType>
  <Tree Name="Counts">
    <Sequence>
      <WaitFor Event="hit"/>
      <Log Message="{eventName} {event.damage} {event.at} from {event.sender} after {deltaTime}"/>
    </Sequence>
  </Tree>
  <Tree Name="Shouts">
    <Sequence>
      <Send Event="hit" To="Team" damage="2"/>
      <Send Event="hit" To="{entity('c')}" at="1, 2"/>
      <Send Event="noise.loud"/>
      <Send Event="unheard" To="Machine"/>
      <Parallel><WaitFor Event="noise"/><WaitFor Event="noise.loud"/></Parallel>
      <WaitFor Event="noise"/>
    </Sequence>
  </Tree>
  <Tree Name="Delays">
    <Sequence>
      <Send Event="bell.late" After="0.2s"/>
      <Send Event="bell.early" After="0.15s"/>
      <Send Event="bell.cancelled" After="0s" Key="k"/>
      <Cancel Key="k"/>
      <Repeat><Sequence><WaitFor Event="bell"/><Log Message="{eventName}"/></Sequence></Repeat>
    </Sequence>
  </Tree>
  <Tree Name="Busy">
    <Sequence><WaitFor Event="job" Keep="0.25s"/><Log Message="{eventName}"/><Wait Duration="0.2s"/></Sequence>
  </Tree>
</Wits>
