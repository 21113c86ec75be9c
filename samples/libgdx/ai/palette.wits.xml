<?xml version="1.0" encoding="UTF-8"?>
<!-- Generated from the game's code. -->
<Wits Version="1">
  <ActionType Name="RunTo" Help="Runs until it reaches a target." Summary="to {To} at {Speed}">
    <Parameter Name="To" Type="Target"/>
    <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s" Min="0" Max="20"/>
  </ActionType>
  <ActionType Name="RunFrom" Help="Runs away from a target, until it is aborted." Summary="from {From} at {Speed}">
    <Parameter Name="From" Type="Target"/>
    <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s" Min="0" Max="20"/>
  </ActionType>
  <ActionType Name="Stroll" Help="Walks to some place nearby." Summary="at {Speed}">
    <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s" Min="0" Max="20"/>
  </ActionType>
  <ActionType Name="Bite" Instant="true" Help="Costs the fox a life, and sends it back to its den."/>
</Wits>
