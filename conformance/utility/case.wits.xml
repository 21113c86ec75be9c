<?xml version="1.0" encoding="UTF-8"?>
<!-- How a utility selector chooses, keeps and drops its options. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Board"><Variable Name="x" Type="Float"/></Blackboard>
  <Utility Name="Holds" Blackboard="Board" Momentum="1.5">
    <Option Name="Old"><Do><Wait Name="old" Duration="9s"/></Do></Option>
    <Option Name="New" Weight="{x}" Interruptible="false" Cooldown="0.2s"><Do><Wait Name="new" Duration="0.1s"/></Do></Option>
  </Utility>
  <Utility Name="FallsBack" Interval="0.2s">
    <Option Name="Barred" Weight="9" When="false"><Do><Log Message="never"/></Do></Option>
    <Option Name="Fails" Rank="1"><Do><AlwaysFail/></Do></Option>
    <Option Name="First"><Do><Wait Name="first" Duration="9s"/></Do></Option>
    <Option Name="Tied"><Do><Log Message="never"/></Do></Option>
  </Utility>
  <Utility Name="Draws" Select="Weighted" Cutoff="0.3">
    <Option Name="One"><Do><Log Message="one"/></Do></Option>
    <Option Name="Cut" Weight="0.5"><Do><Log Message="never"/></Do></Option>
    <Option Name="Two" Weight="2"><Do><Log Message="two"/></Do></Option>
  </Utility>
  <Utility Name="Nothing">
    <Option Name="Zero" Weight="0"><Do><Log Message="never"/></Do></Option>
  </Utility>
</Wits>
