"""FHIR Plan-Net directories."""
